#pragma once

#include <functional>
#include <optional>

#include "core/load/files.h"
#include "core/load/reading.h"

namespace clashpoint {

/// The file that a reader is to read, and its only way to other files.
class Input {
 public:
  explicit Input(std::filesystem::path path) : path_(std::move(path)) {}

  const std::filesystem::path& path() const { return path_; }
  std::string extension() const { return extensionOf(path_); }
  /// The name for a part that has none.
  std::string stem() const;

  std::string bytes() const { return readFile(path_); }

  /// Reads a file that the model refers to, and remembers having looked. Nothing if it is missing or a URL.
  /// The name may have been written on Windows: backslashes and letter case do not matter.
  std::optional<std::string> sideFile(std::string_view name);
  const std::vector<SideFile>& sideFiles() const { return sideFiles_; }

  /// Gets the share that is done. Calling it is also the sign of life that keeps the reader from being stopped.
  std::function<void(double done)> progress = [](double) {};
  /// Ours to make and to fill.
  std::filesystem::path scratch;
  unsigned threads = 1;

 private:
  std::filesystem::path path_;
  std::vector<SideFile> sideFiles_;
};

// Each throws Unreadable. Their arguments complete a sentence.

/// "ends at line 12" or "ends within its list of faces".
[[noreturn]] void refuseIncomplete(std::string_view how);
/// "line 12 names vertex 9, but there are only 8".
[[noreturn]] void refuseDamaged(std::string_view what);
/// The limit, and what it counts: "triangles".
[[noreturn]] void refuseOverLimit(std::uint64_t limit, std::string_view things);

/// Refuses a depth past the limit, which is also where a loop of references ends.
void checkNesting(std::size_t depth);

/// "48,211".
std::string withCommas(std::uint64_t number);

}  // namespace clashpoint
