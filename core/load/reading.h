#pragma once

#include <string>
#include <string_view>

#include "core/scene/model.h"

namespace clashpoint {

struct SideFile {
  /// From the model's folder.
  std::string path;
  /// Empty if the file could not be read.
  std::string digest;
};

/// What a reader makes of a file. The user's options, and the map conversion, have not been applied to it,
/// so changing them needs no second reading.
struct Reading {
  Model model;
  std::vector<SideFile> sideFiles;
  /// Set to 1 if parts were skipped for what may have been a lack of time or memory. Such a reading is not cached.
  std::uint8_t worthRetrying = 0;
};

/// In this machine's byte order: it serves only to cross to the parent process, and to lie in the cache.
std::string encode(const Reading& reading);

/// Throws Unreadable unless the bytes are whole and the model keeps every promise of model.h.
Reading decodeReading(std::string_view bytes);

}  // namespace clashpoint
