#include "core/clash/patch_cutting.h"

namespace clashpoint {

FurthestCorner furthestCorner(const Polygon& patch, const Triangle& triangle) {
  FurthestCorner worst{-1, {}, {}};
  const Face face(triangle);
  for (const Vec3& corner : patch.corners()) {
    const Vec3 offset = face.offsetTo(corner);
    if (squaredLength(offset) > worst.distance) worst = {squaredLength(offset), corner, corner - offset};
  }
  worst.distance = std::sqrt(worst.distance);
  return worst;
}

bool whollyNear(const Polygon& patch, const Triangle& triangle, double reach) {
  if (!bounds(triangle).grown(reach).contains(bounds(patch.corners()))) return false;
  const Face face(triangle);
  return std::ranges::all_of(patch.corners(),
                             [&](const Vec3& corner) { return squaredLength(face.offsetTo(corner)) <= reach * reach; });
}

Plane planeAroundTriangle(const Polygon& patch, const Vec3& centre, const Triangle& triangle,
                          const FurthestCorner& worst, double near, double settled) {
  const auto beyond = [](const Vec3& point, const Vec3& normal, double by) {
    return Plane{normal, -dot(normal, point) - by};
  };
  // The region is a slab with a rounded border. Flat cuts do most of the work; a tangent is always possible.
  if (const Vec3 face = areaNormal(triangle); face != Vec3(0)) {
    const Vec3 normal = normalize(face);
    const Interval range = extent(patch.corners(), normal);
    const double above = range.high - dot(normal, triangle[0]);
    const double below = dot(normal, triangle[0]) - range.low;
    const double height = std::max(above, below);
    if (height > settled) return beyond(triangle[0], above > below ? normal : -normal, near);

    const double overhang = 0.7 * std::sqrt(settled * settled - height * height);
    std::optional<Plane> best;
    double most = 0.05 * settled;
    for (int i = 0; i < 3; ++i) {
      const Plane side = beyond(triangle[i], normalize(cross(edge(triangle, i), normal)), overhang);
      if (side.height(worst.corner) > most && side.height(centre) <= 0) {
        most = side.height(worst.corner);
        best = side;
      }
    }
    if (best) return *best;
  }
  return beyond(worst.nearest, (worst.corner - worst.nearest) / worst.distance, near);
}

Plane planeAcross(const Polygon& patch) {
  const auto furthestFrom = [&](const Vec3& point) {
    return std::ranges::max(patch.corners(), {}, [&](const Vec3& corner) { return squaredLength(corner - point); });
  };
  const Vec3 from = furthestFrom(patch.corners()[0]);
  const Vec3 to = furthestFrom(from);
  return Plane::through((from + to) * 0.5, normalize(to - from));
}

std::optional<std::uint32_t> faceThrough(const Polygon& patch, const MeshIndex& mesh, double slack) {
  const auto passesThrough = [&](const Triangle& face) {
    const Vec3 normal = areaNormal(face);
    const Interval range = extent(patch.corners(), normal);
    const double level = dot(normal, face[0]);
    const double lesserSide = std::min(range.high - level, level - range.low);
    return lesserSide > 0 && lesserSide * lesserSide > slack * slack * squaredLength(normal) &&
           cutThroughFace(patch.corners(), face, slack);
  };

  std::optional<std::uint32_t> found;
  double limit = 2 * slack;
  mesh.bvh().walk(probeOf(patch.corners()), limit, [&](std::uint32_t element) {
    if (!passesThrough(mesh.element(element))) return;
    found = element;
    limit = kStopWalk;
  });
  return found;
}

}  // namespace clashpoint
