#pragma once

#include "core/review/project.h"

namespace clashpoint {

/// Keeps the points of a model on their parts when the same file is read with another unit, up axis or offset.
void carryPoints(std::vector<PickedPoint>& points, std::string_view key, const Model& before, const Model& after);

}  // namespace clashpoint
