#include "core/review/picked_points.h"

namespace clashpoint {

PickedPoint makePickedPoint(const Plan& plan, const Scene& scene, std::string name, PartId part, const Vec3& point,
                            const Vec3& normal) {
  const Placement back = inverse(scene.moveOf(part));
  return {std::move(name), plan.keyOf(part), back * point, back.rotation * normal};
}

PlacedPoint placePoint(const Plan& plan, const Scene& scene, const PickedPoint& point) {
  const std::optional<PartId> part = plan.find(point.part.model, point.part.id);
  const Placement move = part ? scene.moveOf(*part) : Placement{};
  return {part, move * point.point, move.rotation * point.normal};
}

}  // namespace clashpoint
