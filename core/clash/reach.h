#pragma once

#include "core/clash/clash.h"
#include "core/clash/tolerance.h"
#include "core/spatial/mesh_pair.h"

namespace clashpoint {

/// A point on one mesh's surface, and the nearest point on the other's.
struct Reach {
  double distance;
  Vec3 point;
  Vec3 nearest;
};

/// The point of either surface that lies deepest inside the other part, if any lies deeper than the tolerance.
/// With Effort::KindOnly it is the first such point.
std::optional<Reach> deepestPoint(const MeshPair& pair, const Tolerance& tolerance, Effort effort);

/// Whether some of the surface of `a` lies outside `b` by more than the tolerance.
bool sticksOut(const MeshPair& pair, const Tolerance& tolerance);

/// Whether some of the surface of `a`, or of one lump of it, is further than the tolerance from the surface of `b`.
bool strays(const MeshPair& pair, const Tolerance& tolerance, std::uint32_t lump = kNoIndex);

}  // namespace clashpoint
