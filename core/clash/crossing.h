#pragma once

#include "core/clash/tolerance.h"
#include "core/spatial/mesh_pair.h"

namespace clashpoint {

/// A point where the surfaces cut through each other: no shift within the tolerance would part two of the faces there,
/// or the surfaces within three times the tolerance of it.
std::optional<Vec3> crossingPoint(const MeshPair& pair, const Tolerance& tolerance);

}  // namespace clashpoint
