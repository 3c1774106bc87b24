#pragma once

#include "core/base/progress.h"
#include "core/scene/scene.h"

namespace clashpoint {

class MeshIndex;
class PartTree;

/// A scene made ready for queries. Any number of threads may read one; a copy can be moved on its own.
/// Copying costs about 200 bytes a part, and shares the meshes and their hierarchies.
class SceneIndex {
 public:
  SceneIndex();
  /// Takes over the mesh hierarchies of the models that `earlier` holds too.
  explicit SceneIndex(Scene scene, const Progress& progress = {}, const SceneIndex* earlier = nullptr);
  SceneIndex(const SceneIndex& other);
  SceneIndex(SceneIndex&& other) noexcept;
  SceneIndex& operator=(SceneIndex other) noexcept;
  ~SceneIndex();

  const Scene& scene() const { return scene_; }
  const Placement& placement(PartId part) const { return parts_[part].placement; }
  const Box& bounds(PartId part) const { return boxes_[part]; }
  Box bounds() const;

  /// Whether the part's surface has holes or free edges.
  bool isOpen(PartId part) const;

  /// The parts whose boxes meet this one, in order.
  std::vector<PartId> partsMeeting(const Box& box) const;

  void move(std::span<const PartMove> moves);

  const MeshIndex& meshIndex(PartId part) const { return *parts_[part].mesh; }
  const PartTree& tree() const { return *tree_; }

 private:
  struct PlacedPart {
    Placement placement;
    const MeshIndex* mesh = nullptr;
  };
  using MeshIndexes = std::vector<std::unique_ptr<const MeshIndex>>;

  void place(PartId part);

  Scene scene_;
  std::vector<std::shared_ptr<const MeshIndexes>> meshIndexes_;  // one per model
  std::vector<PlacedPart> parts_;
  std::vector<Box> boxes_;
  std::unique_ptr<PartTree> tree_;
};

}  // namespace clashpoint
