#pragma once

#include "core/geometry/ray.h"
#include "core/geometry/triangle.h"
#include "core/spatial/wide_node.h"

// Turns shapes in doubles into the padded floats that nodes are tested against.

namespace clashpoint {

inline Floats toFloats(const Vec3& v) {
  return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

inline Probe probeOf(const Box& box) {
  const Vec3 centre = box.centre();
  const Vec3 half = box.size() * 0.5;
  Probe probe;
  probe.centre = toFloats(centre);
  probe.half = toFloats(half + (abs(centre) + half) * double{kFloatPadding});
  probe.slabCount = 0;
  return probe;
}

/// `normal` has unit length. A slab along an axis adds nothing to the box, and is left out.
inline void addSlab(Probe& probe, const Vec3& normal, const Interval& range) {
  if (largest(abs(normal)) > 1 - 1e-12) return;
  const double middle = (range.low + range.high) / 2;
  const double half = (range.high - range.low) / 2;
  probe.slabs[probe.slabCount++] = {toFloats(normal), static_cast<float>(middle),
                                    static_cast<float>(half + (std::abs(middle) + half) * kFloatPadding)};
}

inline void addSlabs(Probe& probe, const Box& box, const Placement& placement) {
  for (int axis = 0; axis < 3; ++axis) {
    const double origin = dot(placement.rotation[axis], placement.translation);
    addSlab(probe, placement.rotation[axis], {origin + box.low[axis], origin + box.high[axis]});
  }
}

inline Probe probeOf(const Box& box, const Placement& placement) {
  Probe probe = probeOf(placement * box);
  addSlabs(probe, box, placement);
  return probe;
}

/// For the part within `box` of a convex polygon or a line.
inline Probe probeOf(std::span<const Vec3> polygon, const Box& box) {
  Probe probe = probeOf(box);
  const Triangle spread{polygon[0], polygon[polygon.size() / 3], polygon[polygon.size() * 2 / 3]};
  const Vec3 along = longestEdge(spread);
  if (along == Vec3(0)) return probe;
  const Vec3 face = areaNormal(spread);
  const Vec3 normal = face == Vec3(0) ? perpendicular(along) : normalize(face);
  const Vec3 across = normalize(cross(normal, along));
  addSlab(probe, normal, extent(polygon, normal));
  addSlab(probe, across, extent(polygon, across));
  return probe;
}

inline Probe probeOf(std::span<const Vec3> polygon) { return probeOf(polygon, bounds(polygon)); }

inline RayProbe probeOf(const Ray& ray) {
  Vec3 inverse;
  for (int axis = 0; axis < 3; ++axis) {
    inverse[axis] = std::abs(ray.direction[axis]) > 1e-18 ? 1 / ray.direction[axis] : 1e18;
  }
  return {toFloats(ray.origin), toFloats(inverse), static_cast<float>(largest(abs(ray.origin)) * kFloatPadding + 1e-8)};
}

}  // namespace clashpoint
