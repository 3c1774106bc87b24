#include "core/load/cache.h"

#include <algorithm>

#include "core/base/atomic_file.h"
#include "core/base/utf8_path.h"
#include "core/load/files.h"
#include "core/load/programs.h"

namespace clashpoint {
namespace fs = std::filesystem;
namespace {

constexpr std::uint64_t kCapacity = 2'000'000'000;
constexpr std::size_t kChecksumSize = 32;
constexpr const char* kExtension = ".clashpoint-cache";

fs::path defaultFolder() {
  const auto chosen = environmentVariable("CLASHPOINT_CACHE");
  return chosen ? pathFromUtf8(*chosen) : userCacheFolder() / "models";
}

}  // namespace

Cache::Cache() : Cache(defaultFolder(), kCapacity) {}

Reading decodeCacheEntry(std::string_view bytes) {
  if (bytes.size() < kChecksumSize || !bytes.starts_with(digest(bytes.substr(kChecksumSize)))) {
    throw Unreadable("has a damaged copy in the cache.");
  }
  return decodeReading(bytes.substr(kChecksumSize));
}

std::optional<Reading> Cache::find(const std::string& key, const fs::path& modelFolder) const {
  const fs::path entry = folder_ / (key + kExtension);
  try {
    Reading reading = decodeCacheEntry(readFile(entry));
    for (const SideFile& side : reading.sideFiles) {
      if (fileDigest(modelFolder / pathFromUtf8(side.path)) != side.digest) return std::nullopt;
    }
    std::error_code ignored;
    fs::last_write_time(entry, fs::file_time_type::clock::now(), ignored);
    return reading;
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

void Cache::store(const std::string& key, std::string_view encodedReading) const {
  if (encodedReading.size() + kChecksumSize > capacity_) return;
  std::error_code ignored;
  // Models are often confidential, so the folder is the user's alone.
  if (fs::create_directories(folder_, ignored)) fs::permissions(folder_, fs::perms::owner_all, ignored);
  try {
    AtomicFile file(folder_ / (key + kExtension));
    file.write(digest(encodedReading));
    file.write(encodedReading);
    file.commit();
  } catch (const Error&) {
    return;
  }
  trim();
}

void Cache::trim() const {
  struct Entry {
    fs::file_time_type used;
    std::uint64_t size;
    fs::path path;
  };
  std::vector<Entry> entries;
  std::error_code error;
  for (fs::directory_iterator file(folder_, error), end; file != end; file.increment(error)) {
    // The temporaries that a crash has left behind match too.
    if (toUtf8(file->path().filename()).find(".clashpoint-") == std::string::npos) continue;
    Entry entry{file->last_write_time(error), file->file_size(error), file->path()};
    if (!error) entries.push_back(std::move(entry));
  }
  std::ranges::sort(entries, std::greater(), &Entry::used);
  std::uint64_t total = 0;
  for (const Entry& entry : entries) {
    total += entry.size;
    if (total > capacity_) fs::remove(entry.path, error);
  }
}

}  // namespace clashpoint
