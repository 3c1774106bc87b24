#pragma once

#include "core/clash/clash.h"
#include "core/spatial/mesh_index.h"
#include "core/spatial/part_tree.h"
#include "core/spatial/scene_index.h"

namespace clashpoint {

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
