#include "core/scene/model.h"

namespace clashpoint {

void Model::addPart(const std::string& partName, Mesh mesh, const Placement& placement) {
  const Vec3 centre = weld(mesh);
  parts.push_back({.node = static_cast<std::uint32_t>(nodes.size()),
                   .mesh = static_cast<std::uint32_t>(meshes.size()),
                   .placement = placement * Placement::shift(centre)});
  nodes.push_back({.name = partName, .id = partName, .part = static_cast<std::uint32_t>(parts.size() - 1)});
  meshes.push_back(std::move(mesh));
}

std::uint32_t Model::subtreeEnd(std::uint32_t node) const {
  std::uint32_t end = node + 1;
  while (end < nodes.size() && nodes[end].parent != kNoIndex && nodes[end].parent >= node) ++end;
  return end;
}

std::string_view Model::storeyOf(std::uint32_t node) const {
  for (; node != kNoIndex; node = nodes[node].parent) {
    if (nodes[node].type == "IfcBuildingStorey") return nodes[node].name;
  }
  return {};
}

}  // namespace clashpoint
