#include "core/scene/scene.h"

namespace clashpoint {

Scene::Scene(std::vector<std::shared_ptr<const Model>> models) : models_(std::move(models)) {
  for (const auto& model : models_) firstParts_.push_back(partCount() + static_cast<PartId>(model->parts.size()));
}

std::size_t Scene::modelIndexOf(PartId id) const {
  return std::ranges::upper_bound(firstParts_, id) - firstParts_.begin() - 1;
}

const Part& Scene::part(PartId id) const {
  const std::size_t model = modelIndexOf(id);
  return models_[model]->parts[id - firstParts_[model]];
}

Placement Scene::placement(PartId id) const {
  const auto found = moves_.find(id);
  return found == moves_.end() ? part(id).placement : found->second * part(id).placement;
}

Placement Scene::moveOf(PartId id) const {
  const auto found = moves_.find(id);
  return found == moves_.end() ? Placement{} : found->second;
}

void Scene::move(std::span<const PartMove> moves) {
  for (const auto& [id, motion] : moves) {
    if (motion == Placement{}) {
      moves_.erase(id);
    } else {
      moves_.insert_or_assign(id, motion);
    }
  }
}

std::vector<PartId> assemblyAround(const Scene& scene, const std::vector<PartId>& parts, bool wholeModel) {
  const Model& model = scene.modelOf(parts.front());
  const PartId first = scene.firstPart(scene.modelIndexOf(parts.front()));
  std::vector<PartId> found;
  for (std::uint32_t node = scene.part(parts.front()).node; node != kNoIndex;) {
    node = wholeModel ? kNoIndex : model.nodes[node].parent;
    const std::size_t end = node == kNoIndex ? model.nodes.size() : model.subtreeEnd(node);
    found.clear();
    for (std::size_t each = node == kNoIndex ? 0 : node; each < end; ++each) {
      if (model.nodes[each].part != kNoIndex) found.push_back(first + model.nodes[each].part);
    }
    if (!std::ranges::includes(parts, found)) break;
  }
  found.insert(found.end(), parts.begin(), parts.end());
  return found;
}

}  // namespace clashpoint
