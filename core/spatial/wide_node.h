#pragma once

#include <array>
#include <cstdint>

// Plain floats only: this header is compiled once for each instruction set.

namespace clashpoint {

inline constexpr int kNodeWidth = 16;
using Lanes = std::array<float, kNodeWidth>;
using Floats = std::array<float, 3>;

/// Boxes and probes are padded by this share of their coordinates, several times what float arithmetic can lose,
/// so a test in floats never rejects what a test in doubles would accept.
inline constexpr float kFloatPadding = 1e-6F;

/// The boxes of up to 16 children, laid out to be tested at once. A child is a node or a single item.
struct alignas(64) WideNode {
  static constexpr std::uint32_t kItem = 1U << 31;

  std::array<Lanes, 3> centre;
  std::array<Lanes, 3> half;
  /// An item's number plus kItem, or a node's. Unused lanes hold 0, the root's number, and a box that nothing meets.
  std::array<std::uint32_t, kNodeWidth> children;
};

/// A convex region: a box along the axes, cut down by some slabs. A normal shorter than 1 only weakens the bound.
struct Probe {
  struct Slab {
    Floats normal;
    float middle;
    float half;
  };
  Floats centre;
  Floats half;
  int slabCount;
  std::array<Slab, 6> slabs;
};

struct RayProbe {
  Floats origin;
  Floats inverseDirection;
  float padding;
};

// Each test fills `distances` with a lower bound per child, and returns a bit for each that is within `limit`.

std::uint32_t testNode(const WideNode& node, const Probe& probe, float limit, Lanes& distances);
std::uint32_t testNode(const WideNode& node, const RayProbe& probe, float limit, Lanes& distances);

/// Which of the children that have a bit in `lanes` has the least distance.
int nearestLane(const Lanes& distances, std::uint32_t lanes);

}  // namespace clashpoint
