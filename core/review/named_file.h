#pragma once

#include <fmt/core.h>

#include "core/base/utf8_path.h"
#include "core/load/files.h"

namespace clashpoint {

/// readFile(), with the file's name in its messages.
inline std::string readNamedFile(const std::filesystem::path& path) {
  try {
    return readFile(path);
  } catch (const Unreadable& error) {
    throw Error(fmt::format("{} {}", toUtf8(path), error.what()));
  }
}

}  // namespace clashpoint
