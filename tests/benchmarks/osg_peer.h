#pragma once

#include "core/geometry/ray.h"
#include "tests/benchmarks/fcl_peer.h"

namespace clashpoint::bench {

/// One OSG transform per part over shared geometry with kd-trees, queried through OSG's segment intersector.
class OsgScene {
 public:
  explicit OsgScene(const Scene& scene);
  ~OsgScene();

  /// Infinite for a miss.
  double pickDistance(const Ray& ray, double reach) const;

  /// The textbook method: for pairs whose boxes meet, the edges of each against the faces of the other, on one thread.
  PartPairs pairs() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace clashpoint::bench
