#pragma once

#include "core/geometry/triangle.h"

namespace clashpoint {

/// Why a triangle cannot take a whole step.
struct Impact {
  /// The share of the step at which it must stop.
  double share;
  /// The share at which the allowance would run out. Of several impacts, the one that is due first is the real one:
  /// the others may be against edges in the middle of a flat face.
  double due;
  /// Points back from the obstacle.
  Vec3 normal;
};

/// Where `moving` first touches `fixed`, if the step would take it more than `allowance` further in.
/// Gliding along a face, or past an edge, is no impact. Faces that lie on each other may part, as their normals tell.
std::optional<Impact> sweepToContact(const Triangle& moving, const Vec3& step, const Triangle& fixed, double allowance);

/// Where `moving` first comes within `gap` of `fixed`, if the step would take it more than `allowance` nearer still.
std::optional<Impact> sweepToGap(const Triangle& moving, const Vec3& step, const Triangle& fixed, double gap,
                                 double allowance);

}  // namespace clashpoint
