#pragma once

#include "core/geometry/ray.h"
#include "core/spatial/scene_index.h"

namespace clashpoint {

struct Hit {
  PartId part;
  /// Its index in the part's mesh.
  std::uint32_t triangle;
  double distance;
  Vec3 point;
  /// Of unit length, on the side of the face that the ray came from.
  Vec3 normal;
  /// Whether the ray came through the part's material to this face, as it does behind a section.
  bool fromInside;
};

/// What a ray may hit.
struct PickFilter {
  /// Left empty, it accepts every part.
  std::function<bool(PartId)> accepts;
  double from = 0;
  double to = kInfinity;
};

/// The nearest face on the ray. A ray through a shared edge or corner gives one hit and never slips through.
std::optional<Hit> pick(const SceneIndex& index, const Ray& ray, const PickFilter& filter = {});

}  // namespace clashpoint
