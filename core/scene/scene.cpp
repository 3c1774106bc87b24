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

}  // namespace clashpoint
