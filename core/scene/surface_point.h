#pragma once

#include "core/scene/scene.h"

namespace clashpoint {

/// A point on a part's surface, in the world.
struct SurfacePoint {
  std::string name;
  PartId part = 0;
  Vec3 point{};
  Vec3 normal{};

  bool operator==(const SurfacePoint&) const = default;
};

inline SurfacePoint placed(SurfacePoint point, const Placement& motion) {
  point.point = motion * point.point;
  point.normal = motion.rotation * point.normal;
  return point;
}

}  // namespace clashpoint
