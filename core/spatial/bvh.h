#pragma once

#include <bit>
#include <span>
#include <vector>

#include "core/spatial/probe.h"

namespace clashpoint {

/// Setting a walk's limit to this ends the walk.
inline constexpr double kStopWalk = -1;

enum class Order : std::uint8_t { Any, NearestFirst };

/// Calls visit(lane) for each child within `limit` of the probe. The visits may lower the limit.
template <Order order, class AnyProbe, class Visit>
void forEachChild(const WideNode& node, const AnyProbe& probe, const double& limit, Visit&& visit) {
  constexpr double kRoundUp = 1 + 4 * kFloatPadding;
  // Short of the distance to an unused lane, even when there is no limit.
  constexpr double kFurthest = 1e15;
  Lanes distances;
  std::uint32_t lanes = testNode(node, probe, static_cast<float>(std::min(limit * kRoundUp, kFurthest)), distances);
  while (lanes != 0) {
    const bool choose = order == Order::NearestFirst && (lanes & (lanes - 1)) != 0;
    const int lane = choose ? nearestLane(distances, lanes) : std::countr_zero(lanes);
    lanes &= ~(1U << lane);
    if (distances[lane] <= limit * kRoundUp) {
      visit(lane);
    } else if (order == Order::NearestFirst || limit < 0) {
      return;
    }
  }
}

inline Box boxOf(const WideNode& node, int lane) {
  const Vec3 centre(node.centre[0][lane], node.centre[1][lane], node.centre[2][lane]);
  const Vec3 half(node.half[0][lane], node.half[1][lane], node.half[2][lane]);
  return {centre - half, centre + half};
}

/// A hierarchy of boxes over numbered items, 16 to a node. It serves the triangles of a mesh and the parts of a scene.
class Bvh {
 public:
  /// An item's box, as low x, y, z and high x, y, z. Aligned, or the overlapping moves that copy it would stall.
  struct alignas(16) Item {
    std::array<float, 6> box;
    std::uint32_t number;

    static Item of(const Box& box, std::uint32_t number) {
      const Floats low = toFloats(box.low);
      const Floats high = toFloats(box.high);
      return {{low[0], low[1], low[2], high[0], high[1], high[2]}, number};
    }
  };

  Bvh() : Bvh(std::span<Item>()) {}
  /// Reorders `items`.
  explicit Bvh(std::span<Item> items);

  /// The root comes first.
  const std::vector<WideNode>& nodes() const { return nodes_; }

  /// Gives one child a new box, and returns the box of the whole node. The caller mends the nodes above.
  Box resize(std::uint32_t node, int lane, const Box& box);

  /// Calls visit(item) for each item whose box is within `limit` of the probe. The visits may lower the limit.
  template <Order order = Order::Any, class AnyProbe, class Visit>
  void walk(const AnyProbe& probe, const double& limit, Visit&& visit, std::uint32_t from = 0) const {
    const WideNode& node = nodes_[from];
    forEachChild<order>(node, probe, limit, [&](int lane) {
      const std::uint32_t child = node.children[lane];
      if (child >= WideNode::kItem) {
        visit(child - WideNode::kItem);
      } else {
        walk<order>(probe, limit, visit, child);
      }
    });
  }

  /// Whether any item's box meets the probe.
  bool meets(const Probe& probe) const {
    double limit = 0;
    walk(probe, limit, [&](std::uint32_t) { limit = kStopWalk; });
    return limit == kStopWalk;
  }

 private:
  std::vector<WideNode> nodes_;
};

}  // namespace clashpoint
