#pragma once

#include "core/clash/clash.h"
#include "core/geometry/polyline.h"
#include "core/spatial/scene_index.h"

namespace clashpoint {

/// The curves along which the surfaces of two parts cut each other.
std::vector<Polyline> intersectionCurves(const SceneIndex& index, PartId a, PartId b);

/// The box to frame for a clash: the overlap or the gap, not the whole parts. It may be flat, or a point.
Box overlapBounds(const SceneIndex& index, const Clash& clash);

/// The shortest distance between the surfaces of two parts, and its two ends.
struct Gap {
  PartId a;
  PartId b;
  double distance;
  Vec3 onA;
  Vec3 onB;
};

Gap gapBetween(const SceneIndex& index, PartId a, PartId b);

/// The shortest gap from one of these sorted parts (`a`) to any other (`b`), if one is shorter than `reach`.
/// Pairs no further apart than `above` are passed over, so that what a part rests on does not hide the rest.
std::optional<Gap> nearestNeighbour(const SceneIndex& index, std::span<const PartId> parts, double reach,
                                    double above = -1);

}  // namespace clashpoint
