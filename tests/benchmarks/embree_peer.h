#pragma once

#include <embree3/rtcore.h>

#include "core/geometry/ray.h"
#include "core/scene/scene.h"

namespace clashpoint::bench {

/// One Embree scene per mesh and one instance per part, so that parts can move as they can in Clashpoint.
class EmbreeScene {
 public:
  explicit EmbreeScene(const Scene& scene);
  EmbreeScene(const EmbreeScene&) = delete;
  EmbreeScene& operator=(const EmbreeScene&) = delete;
  ~EmbreeScene();

  /// Infinite for a miss.
  double pickDistance(const Ray& ray) const;

 private:
  RTCDevice device_;
  RTCScene scene_;
};

}  // namespace clashpoint::bench
