#pragma once

#include "core/load/load.h"
#include "core/load/reading.h"

namespace clashpoint {

/// Gets one file's reading, from the cache or a reader process. Throws Unreadable or Cancelled.
Reading readModel(const std::filesystem::path& path, const LoadOptions& options, const Progress& progress);

}  // namespace clashpoint
