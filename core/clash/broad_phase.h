#pragma once

#include "core/clash/clash.h"
#include "core/spatial/mesh_index.h"
#include "core/spatial/part_tree.h"
#include "core/spatial/scene_index.h"

namespace clashpoint {

inline bool holds(const PartSet& set, PartId part) { return set.empty() || set[part]; }

/// Two parts in the order in which a query lists them, if it tests them at all.
inline std::optional<std::pair<PartId, PartId>> orderIn(const Query& query, PartId one, PartId other) {
  const auto [low, high] = std::minmax(one, other);
  if (holds(query.a, low) && holds(query.b, high)) return std::pair(low, high);
  if (holds(query.a, high) && holds(query.b, low)) return std::pair(high, low);
  return std::nullopt;
}

/// Calls visit(other) for each other part whose box may be within `reach` of this part's. The visits may lower it.
template <Order order = Order::Any, class Visit>
void forEachNeighbour(const SceneIndex& index, PartId part, const double& reach, Visit&& visit) {
  if (index.bounds(part).empty()) return;
  const MeshIndex& mesh = index.meshIndex(part);
  Placement frame = mesh.frameUnder(index.placement(part));
  frame.translation -= index.tree().origin();
  Probe probe = probeOf(index.tree().local(index.bounds(part)));
  addSlabs(probe, mesh.box(), frame);
  index.tree().bvh().walk<order>(probe, reach, [&](PartId other) {
    if (other != part) visit(other);
  });
}

}  // namespace clashpoint
