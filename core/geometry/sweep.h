#pragma once

#include "core/geometry/triangle.h"

namespace clashpoint {

/// A triangle that moves by `step` must stop after this share of it. The normal points back at it from the obstacle.
struct Impact {
  double share;
  Vec3 normal;
};

/// Where `moving` first touches `fixed`, if the step would take it more than `allowance` further in.
/// Gliding along a face, or past an edge, is no impact.
std::optional<Impact> sweepToContact(const Triangle& moving, const Vec3& step, const Triangle& fixed, double allowance);

/// Where `moving` first comes within `gap` of `fixed`, if the step would take it more than `allowance` nearer still.
std::optional<Impact> sweepToGap(const Triangle& moving, const Vec3& step, const Triangle& fixed, double gap,
                                 double allowance);

}  // namespace clashpoint
