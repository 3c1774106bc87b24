#pragma once

#include "core/clash/tolerance.h"
#include "core/spatial/mesh_pair.h"

// Parts, or lumps of them, that lie in or on top of each other.

namespace clashpoint {

/// Whether each surface lies within the tolerance of the other.
bool coincide(const MeshPair& pair, const Tolerance& tolerance);

/// Whether all of `a` lies in the material of `b`.
bool liesWithin(const MeshPair& pair, const Tolerance& tolerance);

/// For surfaces that do not meet: a point of one that is inside the other.
std::optional<Vec3> buriedPoint(const MeshPair& pair, const Tolerance& tolerance);

/// For surfaces that nowhere reach into each other: a point in a lump of material that both parts have.
std::optional<Vec3> sharedLump(const MeshPair& pair, const Tolerance& tolerance);

}  // namespace clashpoint
