#pragma once

#include <span>

#include "core/scene/model.h"

namespace clashpoint {

/// The box around a model's parts, along the axes of `frame`. It visits every vertex and every part.
Box extentOf(const Model& model, const Placement& frame = {});

inline double diagonal(const Box& box) { return length(box.size()); }

inline double gapBetween(const Box& a, const Box& b) { return length(max(-intersection(a, b).size(), Vec3(0))); }

/// Whether the boxes lie no further apart than the larger is across, or than `margin`.
inline bool areNeighbours(const Box& a, const Box& b, double margin = 0) {
  return gapBetween(a, b) <= std::max({diagonal(a), diagonal(b), margin});
}

/// For each box, the first of those that it is tied to by a chain of neighbours.
std::vector<std::uint32_t> clustersOf(std::span<const Box> boxes, double margin = 0);

}  // namespace clashpoint
