#pragma once

#include <filesystem>

namespace clashpoint {

/// Enough to tell that a file has been written since. All missing files have the same stamp.
struct FileStamp {
  std::filesystem::file_time_type written;
  std::uintmax_t size = 0;

  static FileStamp of(const std::filesystem::path& path) {
    std::error_code missing;
    return {std::filesystem::last_write_time(path, missing), std::filesystem::file_size(path, missing)};
  }

  bool operator==(const FileStamp&) const = default;
};

}  // namespace clashpoint
