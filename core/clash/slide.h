#pragma once

#include "core/spatial/scene_index.h"

namespace clashpoint {

/// Stop at contact. Made when a drag starts, it follows the parts from where they are then.
/// The sweep is continuous, so no step is long enough to jump an obstacle. A part that they already interfere with
/// does not stop them, and one that they touch stops only motion into it.
class Slide {
 public:
  /// The parts are sorted, and keep `gap` from everything else. Obstacles are read from `index` at each step.
  Slide(const SceneIndex& index, std::span<const PartId> parts, double gap);

  /// Goes towards the shift `wanted`, measured from the start, up to obstacles and then along them. Returns the shift
  /// reached. `freedom` projects onto the directions that the drag allows: a line, a plane, or the identity.
  Vec3 towards(const SceneIndex& index, const Vec3& wanted, const Mat3& freedom = Mat3(1));

  /// What stopped the last step, if anything.
  std::optional<PartId> obstacle() const { return obstacle_; }

 private:
  struct Mover {
    PartId part;
    Placement start;
    Box bounds;
  };
  struct Stop;

  std::optional<Stop> firstStop(const SceneIndex& index, const Vec3& step) const;

  std::vector<PartId> parts_;
  std::vector<Mover> movers_;
  double gap_;
  Vec3 shift_{};
  std::optional<PartId> obstacle_;
};

}  // namespace clashpoint
