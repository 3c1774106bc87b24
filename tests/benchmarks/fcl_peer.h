#pragma once

#include "core/scene/scene.h"

namespace clashpoint::bench {

using PartPairs = std::vector<std::pair<PartId, PartId>>;

/// FCL at its best: OBBRSS trees shared between instances, its dynamic tree, all threads, and a stop at first contact.
class FclScene {
 public:
  explicit FclScene(const Scene& scene);
  ~FclScene();

  /// The pairs that meet, or stand nearer than `clearance`, in order. Gaps are measured.
  PartPairs pairs(double clearance) const;

  /// Puts one part somewhere else, and returns the parts that it then meets, in order.
  std::vector<PartId> place(PartId part, const Placement& placement);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace clashpoint::bench
