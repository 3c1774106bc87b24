#pragma once

#include <cstdio>
#include <filesystem>
#include <string_view>

namespace clashpoint {

/// Writes a file so that, whatever happens, its path holds the old content or the new, whole. The bytes go to a
/// temporary beside it, which is removed unless commit() succeeds. Each failure is an Error that names the file.
class AtomicFile {
 public:
  explicit AtomicFile(const std::filesystem::path& path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes);

  /// For a library that writes to a path of its own accord, instead of write().
  const std::filesystem::path& temporary() const { return temporary_; }

  /// Syncs the temporary to the disk and renames it.
  void commit();

  /// Throws the Error for a failure of such a library.
  [[noreturn]] void fail(std::error_code cause) const;

 private:
  std::filesystem::path path_;
  std::filesystem::path target_;  // path_, with links followed
  std::filesystem::path temporary_;
  std::FILE* file_ = nullptr;
};

void writeAtomically(const std::filesystem::path& path, std::string_view bytes);

}  // namespace clashpoint
