#include "core/geometry/polygon.h"

#include "core/geometry/triangle.h"

namespace clashpoint {

Vec3 Polygon::centre() const {
  Vec3 sum{};
  for (const Vec3& corner : corners()) sum += corner;
  return sum / static_cast<double>(count_);
}

void Polygon::split(const Plane& plane, Polygon& front) {
  front.count_ = 0;
  std::array<double, kCapacity> heights;
  bool anyInFront = false;
  for (std::size_t i = 0; i < count_; ++i) {
    heights[i] = plane.height(corners_[i]);
    anyInFront = anyInFront || heights[i] > 0;
  }
  if (!anyInFront) return;

  const Polygon whole(*this);
  count_ = 0;
  for (std::size_t i = 0; i < whole.count_; ++i) {
    const Vec3& corner = whole.corners_[i];
    if (heights[i] <= 0) add(corner);
    if (heights[i] >= 0) front.add(corner);
    const std::size_t next = i + 1 == whole.count_ ? 0 : i + 1;
    const bool lineTurnsBack = whole.count_ == 2 && i == 1;
    if (heights[i] * heights[next] >= 0 || lineTurnsBack) continue;
    const Vec3 crossing = corner + (whole.corners_[next] - corner) * (heights[i] / (heights[i] - heights[next]));
    add(crossing);
    front.add(crossing);
  }
}

void Polygon::clip(const Box& box) {
  const Box own = bounds(corners());
  if (!meet(own, box)) {
    count_ = 0;
    return;
  }
  Polygon outside;
  for (int axis = 0; axis < 3; ++axis) {
    Vec3 normal{};
    normal[axis] = 1;
    if (own.high[axis] > box.high[axis]) split({normal, -box.high[axis]}, outside);
    if (own.low[axis] < box.low[axis]) split({-normal, box.low[axis]}, outside);
  }
}

}  // namespace clashpoint
