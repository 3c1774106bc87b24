#include "core/load/files.h"

#include <fmt/format.h>
#include <uv.h>
#include <xxhash.h>

#include <fstream>
#include <memory>

#include "core/base/utf8_path.h"
#include "core/load/limits.h"

namespace clashpoint {
namespace fs = std::filesystem;
namespace {

std::string hexadecimal(XXH128_hash_t hash) { return fmt::format("{:016x}{:016x}", hash.high64, hash.low64); }

std::ifstream openFile(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw Unreadable(fmt::format("cannot be opened: {}.", std::generic_category().message(errno)));
  return file;
}

}  // namespace

std::uint64_t checkedFileSize(const fs::path& path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (status.type() == fs::file_type::not_found) throw Unreadable("does not exist.");
  if (error) throw Unreadable(fmt::format("cannot be opened: {}.", error.message()));
  if (fs::is_directory(status)) throw Unreadable("is a folder. Choose the model files in it.");
  if (!fs::is_regular_file(status)) throw Unreadable("is not an ordinary file.");
  const std::uint64_t size = fs::file_size(path);
  if (size > kMaxFileBytes) {
    throw Unreadable(
        fmt::format("is larger than the limit of {} GB. Export it in several files.", kMaxFileBytes / 1e9));
  }
  openFile(path);
  return size;
}

std::string readFile(const fs::path& path) {
  std::string bytes(checkedFileSize(path), '\0');
  if (!openFile(path).read(bytes.data(), static_cast<std::streamsize>(bytes.size()))) {
    throw Unreadable("could not be read to its end.");
  }
  return bytes;
}

std::string digest(std::string_view bytes) { return hexadecimal(XXH3_128bits(bytes.data(), bytes.size())); }

std::string fileDigest(const fs::path& path) {
  try {
    checkedFileSize(path);
    std::ifstream file = openFile(path);
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
    XXH3_128bits_reset(state.get());
    std::string block(1 << 16, '\0');
    while (file.read(block.data(), static_cast<std::streamsize>(block.size())).gcount() > 0) {
      XXH3_128bits_update(state.get(), block.data(), static_cast<std::size_t>(file.gcount()));
    }
    return file.bad() ? "" : hexadecimal(XXH3_128bits_digest(state.get()));
  } catch (const Unreadable&) {
    return {};
  }
}

std::string fileStamp(const fs::path& path) {
  uv_fs_t request;
  const bool found = uv_fs_stat(nullptr, &request, toUtf8(path).c_str(), nullptr) == 0;
  const uv_stat_t stat = request.statbuf;
  uv_fs_req_cleanup(&request);
  return found ? fmt::format("{} {} {}.{}", stat.st_ino, stat.st_size, stat.st_mtim.tv_sec, stat.st_mtim.tv_nsec) : "";
}

std::optional<std::string> environmentVariable(const char* name) {
  std::string value(1 << 15, '\0');
  std::size_t size = value.size();
  if (uv_os_getenv(name, value.data(), &size) != 0 || size == 0) return std::nullopt;
  return value.substr(0, size);
}

std::string extensionOf(const fs::path& path) { return lowerCase(toUtf8(path.extension())); }

}  // namespace clashpoint
