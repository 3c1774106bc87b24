#pragma once

#include <functional>
#include <optional>

#include "core/load/files.h"
#include "core/load/reading.h"
#include "core/load/refusals.h"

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

}  // namespace clashpoint
