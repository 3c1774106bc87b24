#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/error.h"
#include "core/base/text.h"

namespace clashpoint {

/// What is wrong with a model file, worded to follow its name: "is empty."
class Unreadable : public Error {
 public:
  using Error::Error;
};

inline constexpr std::string_view kOutOfMemory =
    "does not fit into the memory that is free. Close other programs, or export it in several files.";

/// Throws Unreadable unless it is an ordinary file within the size limit.
std::uint64_t checkedFileSize(const std::filesystem::path& path);

/// Throws Unreadable.
std::string readFile(const std::filesystem::path& path);

/// 32 hexadecimal digits.
std::string digest(std::string_view bytes);

/// The digest of the file's content; empty if it cannot be read.
std::string fileDigest(const std::filesystem::path& path);

/// Changes when the file is written or replaced; empty if there is no such file.
std::string fileStamp(const std::filesystem::path& path);

std::optional<std::string> environmentVariable(const char* name);

/// In lower case, with the dot.
std::string extensionOf(const std::filesystem::path& path);

}  // namespace clashpoint
