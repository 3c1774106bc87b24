#pragma once

#include <map>
#include <memory>
#include <span>

#include "core/scene/model.h"

namespace clashpoint {

/// Numbers the parts of a scene from 0, model after model. It changes when models come or go: save Node::id instead.
using PartId = std::uint32_t;

/// Puts a part at `move` * (its placement in the file). The identity puts it back.
struct PartMove {
  PartId part;
  Placement move;
};

/// Models side by side, and the trial moves made to their parts. Copies share the models.
class Scene {
 public:
  Scene() = default;
  explicit Scene(std::vector<std::shared_ptr<const Model>> models);

  const std::vector<std::shared_ptr<const Model>>& models() const { return models_; }
  PartId partCount() const { return firstParts_.back(); }

  /// A model's parts run from firstPart(model) up to firstPart(model + 1).
  PartId firstPart(std::size_t model) const { return firstParts_[model]; }
  std::size_t modelIndexOf(PartId id) const;

  const Model& modelOf(PartId id) const { return *models_[modelIndexOf(id)]; }
  const Part& part(PartId id) const;
  const Node& nodeOf(PartId id) const { return modelOf(id).nodes[part(id).node]; }
  const Mesh& meshOf(PartId id) const { return modelOf(id).meshes[part(id).mesh]; }

  /// From the part's mesh to the world, its move included.
  Placement placement(PartId id) const;

  const std::map<PartId, Placement>& moves() const { return moves_; }
  Placement moveOf(PartId id) const;
  void move(std::span<const PartMove> moves);

 private:
  std::vector<std::shared_ptr<const Model>> models_;
  std::vector<PartId> firstParts_{0};
  std::map<PartId, Placement> moves_;
};

/// The parts of the smallest subtree that holds the first of these parts and some that are not among them.
std::vector<PartId> assemblyAround(const Scene& scene, const std::vector<PartId>& parts, bool wholeModel);

}  // namespace clashpoint
