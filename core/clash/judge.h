#pragma once

#include "core/clash/clash.h"
#include "core/clash/tolerance.h"
#include "core/spatial/mesh_pair.h"
#include "core/spatial/scene_index.h"

namespace clashpoint {

/// Two parts of a scene, as the narrow phase sees them.
struct PartPair {
  /// With `a` at this placement instead of its own.
  PartPair(const SceneIndex& index, PartId a, PartId b, const Placement& placementOfA);
  PartPair(const SceneIndex& index, PartId a, PartId b) : PartPair(index, a, b, index.placement(a)) {}

  /// From the frame of the meshes' results to the world.
  Placement toWorld;
  MeshPair meshes;
};

/// What a query asks of one pair.
struct Criteria {
  Tolerance tolerance;
  double clearance = 0;
  bool contactOnly = false;
};

Criteria criteriaFor(const Scene& scene, const Query& query, PartId a, PartId b);

/// The one pair test. Nothing if the parts are far enough apart.
std::optional<Verdict> judge(const MeshPair& pair, const Criteria& criteria, Effort effort);

/// Whether judge() gives an interference.
bool interfere(const MeshPair& pair, const Tolerance& tolerance);

}  // namespace clashpoint
