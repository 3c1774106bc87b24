#pragma once

#include "core/clash/clash.h"
#include "core/spatial/scene_index.h"

namespace clashpoint {

/// The overlaps of these clashes, with enough of the parts around them to tell what they are.
Box surroundingsOf(const SceneIndex& index, std::span<const Clash> clashes);

/// A direction in which to look at a clash so that neither part hides the other: `preferred`, if that will do.
Vec3 clearestSight(const SceneIndex& index, const Clash& clash, const Box& surroundings, const Vec3& preferred);

}  // namespace clashpoint
