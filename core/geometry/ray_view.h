#pragma once

#include "core/geometry/ray.h"
#include "core/geometry/triangle.h"

namespace clashpoint {

/// Space as seen along a ray, which becomes the Z axis. A vertex lands on the same spot for every triangle that
/// has it, and the two triangles at an edge get exactly opposite edge functions, so the surface has no cracks
/// (Woop, Benthin and Wald, "Watertight Ray/Triangle Intersection", 2013).
class RayView {
 public:
  explicit RayView(const Ray& ray)
      : ray_(ray), right_(perpendicular(ray.direction)), up_(cross(ray.direction, right_)) {}

  const Ray& ray() const { return ray_; }

  Vec3 operator()(const Vec3& point) const {
    const Vec3 offset = point - ray_.origin;
    return {dot(offset, right_), dot(offset, up_), dot(offset, ray_.direction)};
  }
  Triangle operator()(const Triangle& t) const { return {(*this)(t[0]), (*this)(t[1]), (*this)(t[2])}; }

  /// Positive if the edge between two seen points runs anticlockwise round the ray.
  static double turn(const Vec3& from, const Vec3& to) { return from.x * to.y - from.y * to.x; }

  struct Crossing {
    double distance;
    /// +1 if the ray runs with the triangle's normal, -1 if against it.
    int sense;
  };

  /// Where the ray's whole line goes through a triangle.
  std::optional<Crossing> crossing(const Triangle& triangle) const {
    const Triangle seen = (*this)(triangle);
    const Vec3 weights{turn(seen[1], seen[2]), turn(seen[2], seen[0]), turn(seen[0], seen[1])};
    const double sum = weights.x + weights.y + weights.z;
    if (sum == 0 || (largest(weights) > 0 && largest(-weights) > 0)) return std::nullopt;
    return Crossing{dot(weights, Vec3(seen[0].z, seen[1].z, seen[2].z)) / sum, sum > 0 ? 1 : -1};
  }

  /// The sense in which the ray goes through a triangle; 0 if it does not.
  int senseAhead(const Triangle& triangle) const {
    const auto found = crossing(triangle);
    return found && found->distance > 0 ? found->sense : 0;
  }

 private:
  Ray ray_;
  Vec3 right_;
  Vec3 up_;
};

}  // namespace clashpoint
