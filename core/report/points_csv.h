#pragma once

#include "core/scene/surface_point.h"

namespace clashpoint {

/// Throws Error.
void writePointsCsv(const Scene& scene, std::span<const SurfacePoint> points, const std::filesystem::path& path);

}  // namespace clashpoint
