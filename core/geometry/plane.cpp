#include "core/geometry/plane.h"

namespace clashpoint {

std::optional<double> intersect(const Ray& ray, const Plane& plane) {
  // The rounding error of a dot product of two unit vectors.
  constexpr double kParallel = 8 * std::numeric_limits<double>::epsilon();
  const double slope = dot(plane.normal, ray.direction);
  if (std::abs(slope) <= kParallel) return std::nullopt;
  const double distance = -plane.height(ray.origin) / slope;
  if (distance < 0) return std::nullopt;
  return distance;
}

}  // namespace clashpoint
