#include "core/review/picked_points.h"

namespace clashpoint {
namespace {

const Placement* placementOf(const Model& model, std::string_view id) {
  const auto found =
      std::ranges::find_if(model.parts, [&](const Part& part) { return model.nodes[part.node].id == id; });
  return found == model.parts.end() ? nullptr : &found->placement;
}

}  // namespace

void carryPoints(std::vector<PickedPoint>& points, std::string_view key, const Model& before, const Model& after) {
  for (PickedPoint& point : points) {
    if (point.part.model != key) continue;
    const Placement* from = placementOf(before, point.part.id);
    const Placement* to = placementOf(after, point.part.id);
    if (from == nullptr || to == nullptr) continue;
    point.point = *to * (inverse(*from) * point.point * (after.metresPerUnit / before.metresPerUnit));
    point.normal = to->rotation * transpose(from->rotation) * point.normal;
  }
}

}  // namespace clashpoint
