#include "core/pick/clash_view.h"

#include <numbers>

#include "core/clash/measures.h"
#include "core/pick/pick.h"
#include "core/pick/view_camera.h"

namespace clashpoint {
namespace {

/// How many of a grid of rays see the part that is seen less.
int lesserShare(const SceneIndex& index, const Clash& clash, const Box& surroundings, ViewCamera camera) {
  constexpr int kGrid = 14;
  camera.size = Pixel(kGrid);
  camera.fit(surroundings);
  camera.distance /= 2;
  const PickFilter pair{[&](PartId part) { return part == clash.a || part == clash.b; }};
  std::array<int, 2> seen{};
  for (int row = 0; row < kGrid; ++row) {
    for (int column = 0; column < kGrid; ++column) {
      const auto hit = pick(index, camera.rayThrough({column + 0.5, row + 0.5}), pair);
      if (hit) ++seen[hit->part == clash.a ? 0 : 1];
    }
  }
  return std::ranges::min(seen);
}

}  // namespace

Box surroundingsOf(const SceneIndex& index, std::span<const Clash> clashes) {
  constexpr std::size_t kMeasured = 20;
  Box all;
  for (const Clash& clash : clashes) {
    const Box overlap = clashes.size() <= kMeasured ? overlapBounds(index, clash) : Box{clash.point, clash.point};
    const double smaller = std::min(length(index.bounds(clash.a).size()), length(index.bounds(clash.b).size()));
    const double across = length(overlap.size());
    all.add(overlap.grown(std::clamp(across * 0.9, smaller / 14, smaller / 4)));
  }
  return all;
}

Vec3 clearestSight(const SceneIndex& index, const Clash& clash, const Box& surroundings, const Vec3& preferred) {
  ViewCamera camera;
  camera.lookAlong(preferred);
  const int preferredShare = lesserShare(index, clash, surroundings, camera);
  int bestShare = 2 * preferredShare + 1;
  Vec3 best = preferred;
  // From below only if that is far better.
  for (const double pitch : {-0.5, 0.4}) {
    for (int quarter = 0; quarter < 4; ++quarter) {
      ViewCamera other;
      other.heading += quarter * std::numbers::pi / 2;
      other.pitch = pitch;
      const int share = lesserShare(index, clash, surroundings, other) / (pitch > 0 ? 2 : 1);
      if (share <= bestShare) continue;
      bestShare = share;
      best = other.forward();
    }
  }
  return best;
}

}  // namespace clashpoint
