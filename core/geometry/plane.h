#pragma once

#include <optional>

#include "core/geometry/ray.h"

namespace clashpoint {

/// The points p with normal · p + offset = 0. The normal has unit length.
struct Plane {
  Vec3 normal;
  double offset;

  static Plane through(const Vec3& point, const Vec3& normal) { return {normal, -dot(normal, point)}; }

  /// Positive on the side that the normal points to.
  double height(const Vec3& point) const { return dot(normal, point) + offset; }

  bool operator==(const Plane&) const = default;
};

/// How far along the ray it meets the plane; nothing if it runs parallel or points away.
std::optional<double> intersect(const Ray& ray, const Plane& plane);

}  // namespace clashpoint
