#pragma once

#include "core/geometry/placement.h"

namespace clashpoint {

/// A transform as files have them: it may scale, shear and mirror.
struct Affine {
  Mat3 linear{1};
  Vec3 translation{};

  static Affine shift(const Vec3& by) { return {Mat3(1), by}; }
  static Affine scale(const Vec3& by) { return {Mat3(by.x, 0, 0, 0, by.y, 0, 0, 0, by.z)}; }
  static Affine of(const Placement& placement) { return {placement.rotation, placement.translation}; }

  /// From the 16 numbers of a matrix, column by column.
  static Affine fromColumns(const auto* m) {
    return {Mat3(m[0], m[1], m[2], m[4], m[5], m[6], m[8], m[9], m[10]), Vec3(m[12], m[13], m[14])};
  }

  Vec3 operator*(const Vec3& point) const { return linear * point + translation; }

  /// `inner` first, then this.
  Affine operator*(const Affine& inner) const { return {linear * inner.linear, *this * inner.translation}; }

  bool operator==(const Affine&) const = default;

  /// How much it lengthens the axis that it lengthens the most.
  double stretch() const {
    return std::sqrt(std::max({squaredLength(linear[0]), squaredLength(linear[1]), squaredLength(linear[2])}));
  }
};

}  // namespace clashpoint
