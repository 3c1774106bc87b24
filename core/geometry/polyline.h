#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/geometry/vec.h"

namespace clashpoint {

/// No point appears twice: a closed one returns to its first point without repeating it.
struct Polyline {
  std::vector<Vec3> points;
  bool closed = false;
};

/// Joins segments whose ends lie within `slack` of each other, and drops repeated segments and needless points.
/// A segment with no length that joins nothing becomes a polyline of one point.
std::vector<Polyline> chain(std::span<const std::array<Vec3, 2>> segments, double slack);

}  // namespace clashpoint
