#pragma once

#include "core/geometry/triangle.h"

namespace clashpoint {

/// Calls visit(axis) with each unit direction along which two triangles can be apart, until it returns false.
/// The last six lie in the triangles' planes: they matter only for triangles in parallel planes.
template <class Visit>
void forEachSeparatingAxis(const Triangle& a, const Triangle& b, Visit&& visit) {
  const auto offer = [&](const Vec3& axis) { return axis == Vec3(0) || visit(normalize(axis)); };
  const Vec3 normalA = areaNormal(a);
  const Vec3 normalB = areaNormal(b);
  if (!offer(normalB) || !offer(normalA)) return;
  for (int i = 0; i < 9; ++i) {
    if (!offer(reliableCross(edge(a, i / 3), edge(b, i % 3)))) return;
  }
  for (int i = 0; i < 3; ++i) {
    if (!offer(cross(normalA, edge(a, i))) || !offer(cross(normalB, edge(b, i)))) return;
  }
}

/// Shifting `a` by depth · direction leaves it just touching `b`.
struct Penetration {
  double depth;
  Vec3 direction;
};

/// The shortest shift that parts two triangles, or the first one found that is no longer than `enough`.
/// The depth is zero for triangles that only touch or lie in one plane, and negative if they are apart.
inline Penetration penetration(const Triangle& a, const Triangle& b, double enough = 0) {
  Penetration least{kInfinity, Vec3(0)};
  forEachSeparatingAxis(a, b, [&](const Vec3& axis) {
    const Interval ofA = extent(a, axis);
    const Interval ofB = extent(b, axis);
    if (ofB.high - ofA.low < least.depth) least = {ofB.high - ofA.low, axis};
    if (ofA.high - ofB.low < least.depth) least = {ofA.high - ofB.low, -axis};
    return least.depth > enough;
  });
  // Only parallel lines have no axis.
  return least.depth < kInfinity ? least : Penetration{0, Vec3(0)};
}

}  // namespace clashpoint
