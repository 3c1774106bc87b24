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

/// How many times longer than wide a shape must be for its length to get slabs of its own.
inline constexpr double kSlender = 8;

/// Slabs along an axis add nothing to a probe's box.
inline bool alongAnAxis(const Vec3& v) { return largest(v * v) >= squaredLength(v) * (1 - 1e-12); }

inline void addSlab(Probe& probe, const Vec3& normal, const Interval& range) {
  const double middle = (range.low + range.high) / 2;
  const double half = (range.high - range.low) / 2;
  probe.slabs[probe.slabCount++] = {toFloats(normal), static_cast<float>(middle),
                                    static_cast<float>(half + (std::abs(middle) + half) * kFloatPadding)};
}

/// Two slender things that pass each other askew are apart only across both their lengths. `along` has unit length.
template <class Extent>
void addSlabsAcross(Probe& probe, const Vec3& along, const Extent& extentAlong) {
  for (const Vec3& normal : {Vec3(0, along.z, -along.y), Vec3(-along.z, 0, along.x), Vec3(along.y, -along.x, 0)}) {
    if (!alongAnAxis(normal)) addSlab(probe, normal, extentAlong(normal));
  }
}

inline void addSlabs(Probe& probe, const Box& box, const Placement& placement) {
  const Mat3& axes = placement.rotation;
  const Vec3 size = box.size();
  for (int axis = 0; axis < 3; ++axis) {
    if (alongAnAxis(axes[axis])) continue;
    const double origin = dot(axes[axis], placement.translation);
    addSlab(probe, axes[axis], {origin + box.low[axis], origin + box.high[axis]});
    if (size[axis] <= kSlender * std::max(size[(axis + 1) % 3], size[(axis + 2) % 3])) continue;
    const Vec3 centre = placement * box.centre();
    addSlabsAcross(probe, axes[axis], [&](const Vec3& normal) {
      const double half = dot(abs(normal * axes), size) / 2;
      return Interval{dot(normal, centre) - half, dot(normal, centre) + half};
    });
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
  const Vec3 face = areaNormal(spread);
  const auto extentAlong = [&](const Vec3& normal) { return extent(polygon, normal); };
  const auto add = [&](const Vec3& direction) {
    if (alongAnAxis(direction)) return;
    const Vec3 normal = normalize(direction);
    addSlab(probe, normal, extentAlong(normal));
  };
  add(face);
  if (kSlender * kSlender * squaredLength(face) >= squaredLength(along) * squaredLength(along)) {
    add(cross(face, along));
  } else if (!alongAnAxis(along)) {
    addSlabsAcross(probe, normalize(along), extentAlong);
  }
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
