#pragma once

#include "core/geometry/vec.h"

namespace clashpoint {

/// A closed box along the axes. The default one is empty.
struct Box {
  Vec3 low{kInfinity};
  Vec3 high{-kInfinity};

  bool empty() const { return low.x > high.x || low.y > high.y || low.z > high.z; }
  Vec3 centre() const { return (low + high) * 0.5; }
  Vec3 size() const { return high - low; }
  Box grown(double margin) const { return {low - margin, high + margin}; }

  void add(const Vec3& point) { add(Box{point, point}); }
  void add(const Box& other) {
    low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y), std::min(low.z, other.low.z)};
    high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y), std::max(high.z, other.high.z)};
  }

  bool contains(const Vec3& point) const { return contains(Box{point, point}); }
  bool contains(const Box& other) const {
    return low.x <= other.low.x && low.y <= other.low.y && low.z <= other.low.z && high.x >= other.high.x &&
           high.y >= other.high.y && high.z >= other.high.z;
  }

  bool operator==(const Box&) const = default;
};

inline Box intersection(const Box& a, const Box& b) {
  return {{std::max(a.low.x, b.low.x), std::max(a.low.y, b.low.y), std::max(a.low.z, b.low.z)},
          {std::min(a.high.x, b.high.x), std::min(a.high.y, b.high.y), std::min(a.high.z, b.high.z)}};
}

inline bool meet(const Box& a, const Box& b) { return !intersection(a, b).empty(); }

}  // namespace clashpoint
