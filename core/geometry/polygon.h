#pragma once

#include <array>
#include <span>

#include "core/geometry/box.h"
#include "core/geometry/plane.h"

namespace clashpoint {

/// A flat convex polygon, or a line if it has two corners. Each cut adds one corner at most.
class Polygon {
 public:
  static constexpr std::size_t kCapacity = 40;

  Polygon() = default;
  explicit Polygon(std::span<const Vec3> corners) { assign(corners); }
  Polygon(const Polygon& other) { assign(other.corners()); }
  Polygon& operator=(const Polygon&) = delete;

  std::span<const Vec3> corners() const { return {corners_.data(), count_}; }
  bool empty() const { return count_ == 0; }

  /// The mean of the corners.
  Vec3 centre() const;

  /// Keeps what is on or behind the plane, and puts the rest in `front`.
  void split(const Plane& plane, Polygon& front);

  /// Keeps what is in the box.
  void clip(const Box& box);

 private:
  void assign(std::span<const Vec3> corners) {
    count_ = corners.size();
    for (std::size_t i = 0; i < count_; ++i) corners_[i] = corners[i];
  }
  void add(const Vec3& corner) {
    if (count_ < kCapacity) corners_[count_++] = corner;
  }

  std::array<Vec3, kCapacity> corners_;
  std::size_t count_ = 0;
};

}  // namespace clashpoint
