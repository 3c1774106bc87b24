#pragma once

#include <glm/matrix.hpp>

#include "core/geometry/box.h"

namespace clashpoint {

/// A rigid motion: turn, then shift. Scale, shear and mirroring are put into the mesh on import.
struct Placement {
  Mat3 rotation{1};
  Vec3 translation{};

  static Placement shift(const Vec3& by) { return {Mat3(1), by}; }

  /// Anticlockwise as seen from the tip of the unit vector `axis`, which runs through `pivot`.
  static Placement turn(const Vec3& axis, double radians, const Vec3& pivot = Vec3(0)) {
    const Mat3 crossed(0, axis.z, -axis.y, -axis.z, 0, axis.x, axis.y, -axis.x, 0);
    const Mat3 turned = Mat3(1) + std::sin(radians) * crossed + (1 - std::cos(radians)) * crossed * crossed;
    return {turned, pivot - turned * pivot};
  }

  Vec3 operator*(const Vec3& point) const { return rotation * point + translation; }

  /// `inner` first, then this.
  Placement operator*(const Placement& inner) const { return {rotation * inner.rotation, *this * inner.translation}; }

  /// The box around the placed box.
  Box operator*(const Box& box) const {
    if (box.empty()) return box;
    const Vec3 centre = *this * box.centre();
    const Vec3 half = Mat3(abs(rotation[0]), abs(rotation[1]), abs(rotation[2])) * (box.size() * 0.5);
    return {centre - half, centre + half};
  }

  bool operator==(const Placement&) const = default;
};

/// Whether the matrix neither scales, shears nor mirrors, to within `slack`.
inline bool isRotation(const Mat3& linear, double slack) {
  const Mat3 error = transpose(linear) * linear - Mat3(1);
  return length(error[0]) + length(error[1]) + length(error[2]) < slack && determinant(linear) > 0;
}

inline Placement inverse(const Placement& placement) {
  const Mat3 back = transpose(placement.rotation);
  return {back, -(back * placement.translation)};
}

/// inverse(frame) * placement, subtracting first so that survey coordinates lose no digits.
inline Placement relativeTo(const Placement& frame, const Placement& placement) {
  const Mat3 back = transpose(frame.rotation);
  return {back * placement.rotation, back * (placement.translation - frame.translation)};
}

}  // namespace clashpoint
