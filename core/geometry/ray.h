#pragma once

#include "core/geometry/vec.h"

namespace clashpoint {

/// The points origin + t · direction for t ≥ 0. The direction has unit length.
struct Ray {
  Vec3 origin;
  Vec3 direction;

  Vec3 at(double distance) const { return origin + distance * direction; }
};

}  // namespace clashpoint
