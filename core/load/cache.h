#pragma once

#include <filesystem>
#include <optional>

#include "core/load/reading.h"

namespace clashpoint {

/// Readings on disk, one file each. Any of them may be damaged or deleted at any time, and a cache that cannot be
/// written is no error: the model is read again.
class Cache {
 public:
  /// In $CLASHPOINT_CACHE, else in the user's cache folder.
  Cache();
  Cache(std::filesystem::path folder, std::uint64_t capacity) : folder_(std::move(folder)), capacity_(capacity) {}

  /// Nothing unless the side files, looked for from `modelFolder`, are also as they were.
  std::optional<Reading> find(const std::string& key, const std::filesystem::path& modelFolder) const;

  /// Drops the entries that have gone unused the longest to stay within the capacity.
  void store(const std::string& key, std::string_view encodedReading) const;

 private:
  void trim() const;

  std::filesystem::path folder_;
  std::uint64_t capacity_;
};

/// Throws Unreadable unless the bytes are a reading and its checksum.
Reading decodeCacheEntry(std::string_view bytes);

}  // namespace clashpoint
