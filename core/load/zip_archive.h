#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/load/limits.h"

struct zip;

namespace clashpoint {

/// Throws Unreadable if the archive is damaged, or once more has been unzipped than the limit allows.
class ZipArchive {
 public:
  explicit ZipArchive(std::string bytes, std::uint64_t limit = kMaxUnzippedBytes);
  ZipArchive(const ZipArchive&) = delete;
  ~ZipArchive();

  static bool recognises(std::string_view bytes) { return bytes.starts_with("PK"); }

  std::vector<std::string> names() const;

  /// The name's letter case does not matter.
  std::string read(const std::string& name);

 private:
  std::string bytes_;
  std::uint64_t limit_;
  zip* archive_ = nullptr;
  std::uint64_t unzipped_ = 0;
};

}  // namespace clashpoint
