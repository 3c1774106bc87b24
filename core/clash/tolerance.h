#pragma once

#include "core/scene/model.h"

namespace clashpoint {

/// Lengths are right to 1% plus this.
inline constexpr double kAbsoluteAccuracy = 0.02_mm;

/// The user's tolerance, kept apart from the rounding error of the coordinates.
struct Tolerance {
  double given;
  /// Lengths that differ by less than this are equal, so that an overlap of exactly the tolerance, which is common,
  /// does not fall one way or the other with the angle of the building.
  double slack;

  double limit() const { return given + slack; }
};

inline constexpr double kMostSlack = kAbsoluteAccuracy / 2;

inline double slackBetween(const Model& a, const Model& b) {
  return std::min(0.001_mm + 2 * (a.rounding + b.rounding), kMostSlack);
}

}  // namespace clashpoint
