#pragma once

#include "core/review/plan.h"

namespace clashpoint {

/// For a point and normal on a part as it lies in `scene`, which may have moved it.
PickedPoint makePickedPoint(const Plan& plan, const Scene& scene, std::string name, PartId part, const Vec3& point,
                            const Vec3& normal);

struct PlacedPoint {
  /// Nothing if the part is no longer there.
  std::optional<PartId> part;
  Vec3 point{};
  Vec3 normal{};
};

/// Where the point is in `scene`, having followed its part's move.
PlacedPoint placePoint(const Plan& plan, const Scene& scene, const PickedPoint& point);

}  // namespace clashpoint
