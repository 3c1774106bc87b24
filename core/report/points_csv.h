#pragma once

#include "core/review/plan.h"

namespace clashpoint {

/// Writes the points where they lie in `scene`, with its moves. Throws Error.
void writePointsCsv(const Plan& plan, const Scene& scene, std::span<const PickedPoint> points,
                    const std::filesystem::path& path);

}  // namespace clashpoint
