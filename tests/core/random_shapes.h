#pragma once

#include <random>
#include <set>

#include "tests/support/shapes.h"

namespace clashpoint::shapes {

/// The unit cubes of a solid made on a grid.
using Cells = std::set<std::array<int, 3>>;

/// Only the faces between a cell and no cell.
Mesh surfaceOf(const Cells& cells);

/// Each triangle gets corners of its own, nudged by up to `width`.
Mesh cracked(const Mesh& mesh, double width);

class Random {
 public:
  explicit Random(unsigned seed) : engine_(seed) {}

  double between(double low, double high) { return std::uniform_real_distribution(low, high)(engine_); }
  int below(int count) { return static_cast<int>(engine_() % count); }
  Vec3 within(double half) { return {between(-half, half), between(-half, half), between(-half, half)}; }
  Vec3 direction() { return normalize(within(1)); }
  Placement placement(double half) {
    return Placement{Placement::turn(direction(), between(0, 6.28)).rotation, within(half)};
  }

  /// A box, prism or tapered prism up to a metre or so across, about the origin.
  Mesh convex();
  /// A tube or a few cubes on a grid, of the same size.
  Mesh hollowOrKnobbly();
  /// Cells joined face to face, within a grid of this size.
  Cells cells(int count, int size);

 private:
  std::mt19937 engine_;
};

/// How many cases a property test tries: `usual` times CLASHPOINT_TEST_EFFORT, if that is set.
int caseCount(int usual);

}  // namespace clashpoint::shapes
