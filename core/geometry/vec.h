#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <limits>

namespace clashpoint {

/// The world is in metres, Z up. GLM leaves `Vec3 v;` unset: write `Vec3 v{}` and `Mat3 m{1}`.
using Vec3 = glm::dvec3;
using Mat3 = glm::dmat3;

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

inline double squaredLength(const Vec3& v) { return dot(v, v); }
inline double largest(const Vec3& v) { return std::max(v.x, std::max(v.y, v.z)); }

/// Some unit vector at right angles to `v`, which is not zero.
inline Vec3 perpendicular(const Vec3& v) {
  return normalize(std::abs(v.x) > std::abs(v.z) ? Vec3(-v.y, v.x, 0) : Vec3(0, -v.z, v.y));
}

}  // namespace clashpoint
