#pragma once

#include <span>
#include <vector>

#include "core/geometry/plane.h"
#include "core/spatial/scene_index.h"

namespace clashpoint {

/// A convex piece of space: the points that lie on or above every one of these planes.
using Region = std::vector<Plane>;

enum class Containment : std::uint8_t { Outside, Partly, Inside };

/// Partly may also be said of a box that only comes near a corner of the region.
Containment containment(std::span<const Plane> region, const Box& box);

/// The same planes in the coordinates of a mesh that has this placement.
Region inFrameOf(const Placement& placement, std::span<const Plane> region);

/// Cuts a convex polygon, or a line, down to what lies in the region.
void clip(std::vector<Vec3>& polygon, std::span<const Plane> region);

/// Box selection: the accepted parts that lie wholly in the region or, if `wholly` is false, reach into it.
std::vector<PartId> partsIn(const SceneIndex& index, std::span<const Plane> region, bool wholly,
                            const std::function<bool(PartId)>& accepts);

/// The box around these parts.
Box boundsOf(const SceneIndex& index, std::span<const PartId> parts);

std::array<Vec3, 8> cornersOf(const Box& box);

}  // namespace clashpoint
