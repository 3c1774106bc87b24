#include "core/spatial/scene_index.h"

#include "core/base/parallel.h"
#include "core/spatial/part_tree.h"
#include "core/spatial/solid.h"

namespace clashpoint {

SceneIndex::SceneIndex() : SceneIndex(Scene()) {}

SceneIndex::SceneIndex(Scene scene, const Progress& progress, const SceneIndex* earlier)
    : scene_(std::move(scene)), parts_(scene_.partCount()), boxes_(scene_.partCount()) {
  std::vector<std::pair<const Mesh*, std::unique_ptr<const MeshIndex>*>> jobs;
  for (const auto& model : scene_.models()) {
    if (earlier != nullptr) {
      const auto& known = earlier->scene_.models();
      if (const auto same = std::ranges::find(known, model); same != known.end()) {
        meshIndexes_.push_back(earlier->meshIndexes_[same - known.begin()]);
        continue;
      }
    }
    auto indexes = std::make_shared<MeshIndexes>(model->meshes.size());
    for (std::size_t i = 0; i < indexes->size(); ++i) jobs.emplace_back(&model->meshes[i], &(*indexes)[i]);
    meshIndexes_.push_back(std::move(indexes));
  }
  parallelFor(jobs.size(), 1, progress, "Indexing meshes",
              [&](std::size_t i) { *jobs[i].second = std::make_unique<const MeshIndex>(*jobs[i].first); });

  parallelFor(parts_.size(), 256, progress, "Placing parts", [&](std::size_t i) {
    const auto part = static_cast<PartId>(i);
    parts_[part].mesh = (*meshIndexes_[scene_.modelIndexOf(part)])[scene_.part(part).mesh].get();
    place(part);
  });
  tree_ = std::make_unique<PartTree>(boxes_);
}

SceneIndex::SceneIndex(const SceneIndex& other)
    : scene_(other.scene_),
      meshIndexes_(other.meshIndexes_),
      parts_(other.parts_),
      boxes_(other.boxes_),
      tree_(std::make_unique<PartTree>(*other.tree_)) {}

SceneIndex::SceneIndex(SceneIndex&& other) noexcept = default;
SceneIndex::~SceneIndex() = default;

SceneIndex& SceneIndex::operator=(SceneIndex other) noexcept {
  std::swap(scene_, other.scene_);
  std::swap(meshIndexes_, other.meshIndexes_);
  std::swap(parts_, other.parts_);
  std::swap(boxes_, other.boxes_);
  std::swap(tree_, other.tree_);
  return *this;
}

void SceneIndex::place(PartId part) {
  auto& [placement, mesh] = parts_[part];
  placement = scene_.placement(part);
  boxes_[part] = mesh->boundsUnder(mesh->frameUnder(placement));
}

Box SceneIndex::bounds() const {
  Box whole;
  for (const Box& box : boxes_) whole.add(box);
  return whole;
}

bool SceneIndex::isOpen(PartId part) const {
  return meshIndex(part).triangleCount() == 0 || !meshIndex(part).solid().closed();
}

std::vector<PartId> SceneIndex::partsMeeting(const Box& box) const {
  std::vector<PartId> parts;
  if (box.empty()) return parts;
  // Floats cannot hold the middle of an endless box.
  const Box finite = intersection(tree_->local(box), Box{Vec3(-1e12), Vec3(1e12)});
  tree_->bvh().walk(probeOf(finite), 0, [&](PartId part) {
    if (meet(boxes_[part], box)) parts.push_back(part);
  });
  std::ranges::sort(parts);
  return parts;
}

void SceneIndex::move(std::span<const PartMove> moves) {
  scene_.move(moves);
  for (const PartMove& moved : moves) {
    Placement& placement = parts_[moved.part].placement;
    if (const Placement next = scene_.placement(moved.part); next.rotation == placement.rotation) {
      // Most moves are shifts, which need no new look at the vertices.
      const Vec3 shift = next.translation - placement.translation;
      boxes_[moved.part] = {boxes_[moved.part].low + shift, boxes_[moved.part].high + shift};
      placement = next;
    } else {
      place(moved.part);
    }
    tree_->resize(moved.part, boxes_[moved.part]);
  }
}

}  // namespace clashpoint
