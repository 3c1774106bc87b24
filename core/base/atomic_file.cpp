#include "core/base/atomic_file.h"

#include <fmt/core.h>

#include <cerrno>
#include <random>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

#include "core/base/error.h"
#include "core/base/utf8_path.h"

namespace clashpoint {
namespace {

namespace fs = std::filesystem;

#ifdef _WIN32
std::FILE* createNew(const fs::path& path) { return _wfopen(path.c_str(), L"wbx"); }
int syncToDisk(std::FILE* file) { return _commit(_fileno(file)); }
void syncFolder(const fs::path& /*folder*/) {}
#else
std::FILE* createNew(const fs::path& path) { return std::fopen(path.c_str(), "wbx"); }
int syncToDisk(std::FILE* file) { return fsync(fileno(file)); }

/// Or a power cut could undo the rename. Some file systems cannot do it, which is no reason to fail.
void syncFolder(const fs::path& folder) {
  const int handle = open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_CLOEXEC);
  if (handle < 0) return;
  fsync(handle);
  close(handle);
}
#endif

std::error_code lastError() { return {errno, std::generic_category()}; }

}  // namespace

AtomicFile::AtomicFile(const fs::path& path) : path_(path) {
  std::error_code error;
  target_ = fs::weakly_canonical(path, error);
  if (error) fail(error);
  // A rename would replace a folder's name, a device or a write-protected file without asking.
  if (const fs::file_status old = fs::status(target_, error); fs::exists(old)) {
    if (fs::is_directory(old)) fail(std::make_error_code(std::errc::is_a_directory));
    if (!fs::is_regular_file(old) || (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
      fail(std::make_error_code(std::errc::permission_denied));
    }
  }
  std::random_device random;
  temporary_ = target_.parent_path() / fmt::format(".clashpoint-{:08x}{:08x}.tmp", random(), random());
  file_ = createNew(temporary_);
  if (file_ == nullptr) fail(lastError());
}

AtomicFile::~AtomicFile() {
  if (file_ != nullptr) std::fclose(file_);
  std::error_code ignored;
  if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

void AtomicFile::write(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) fail(lastError());
}

void AtomicFile::commit() {
  if (std::fflush(file_) != 0 || syncToDisk(file_) != 0) fail(lastError());
  if (std::fclose(std::exchange(file_, nullptr)) != 0) fail(lastError());
  std::error_code error;
  if (const fs::file_status old = fs::status(target_, error); fs::exists(old)) {
    fs::permissions(temporary_, old.permissions(), error);
  }
  fs::rename(temporary_, target_, error);
  if (error) fail(error);
  temporary_.clear();
  syncFolder(target_.parent_path());
}

void AtomicFile::fail(std::error_code cause) const {
  throw Error(fmt::format("{} cannot be written: {}. Nothing was overwritten. {}", toUtf8(path_), cause.message(),
                          cause == std::errc::no_space_on_device ? "Free some space, or choose another disk."
                                                                 : "Choose another name or folder."));
}

void writeAtomically(const fs::path& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace clashpoint
