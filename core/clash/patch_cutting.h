#pragma once

#include "core/geometry/polygon.h"
#include "core/spatial/mesh_index.h"

// The planes along which the search in reach.cpp cuts a patch of one surface, so that few pieces settle it.

namespace clashpoint {

/// The corner that is furthest from a triangle. Distance to a triangle is convex, so no point of the patch is further.
struct FurthestCorner {
  double distance;
  Vec3 corner;
  Vec3 nearest;
};

FurthestCorner furthestCorner(const Polygon& patch, const Triangle& triangle);

bool whollyNear(const Polygon& patch, const Triangle& triangle, double reach);

/// Parts `worst` from the region within `settled` of the triangle. `centre` is within `near`, which is less, and stays
/// behind the plane.
Plane planeAroundTriangle(const Polygon& patch, const Vec3& centre, const Triangle& triangle,
                          const FurthestCorner& worst, double near, double settled);

/// Cuts the patch in two across its length.
Plane planeAcross(const Polygon& patch);

/// A face that passes through the patch, and not merely along its border. If there is none, the whole patch lies on
/// one side of the surface.
std::optional<std::uint32_t> faceThrough(const Polygon& patch, const MeshIndex& mesh, double slack);

}  // namespace clashpoint
