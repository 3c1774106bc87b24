#include "core/review/extent.h"

#include "core/base/disjoint_sets.h"

namespace clashpoint {

Box extentOf(const Model& model, const Placement& frame) {
  std::vector<Box> boxes;
  boxes.reserve(model.meshes.size());
  for (const Mesh& mesh : model.meshes) boxes.push_back(bounds(mesh));
  Box extent;
  for (const Part& part : model.parts) extent.add(relativeTo(frame, part.placement) * boxes[part.mesh]);
  return extent;
}

std::vector<std::uint32_t> clustersOf(std::span<const Box> boxes, double margin) {
  DisjointSets sets(boxes.size());
  for (std::uint32_t i = 0; i < boxes.size(); ++i) {
    for (std::uint32_t j = 0; j < i; ++j) {
      if (areNeighbours(boxes[i], boxes[j], margin)) sets.unite(i, j);
    }
  }
  std::vector<std::uint32_t> clusters(boxes.size());
  for (std::uint32_t i = 0; i < boxes.size(); ++i) clusters[i] = sets.leaderOf(i);
  return clusters;
}

}  // namespace clashpoint
