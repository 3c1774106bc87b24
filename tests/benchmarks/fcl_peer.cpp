#include "tests/benchmarks/fcl_peer.h"

#include <fcl/broadphase/broadphase_dynamic_AABB_tree.h>
#include <fcl/geometry/bvh/BVH_model.h>
#include <fcl/narrowphase/collision.h>
#include <fcl/narrowphase/distance.h>
#include <oneapi/tbb/parallel_for.h>

namespace clashpoint::bench {
namespace {

using Tree = fcl::BVHModel<fcl::OBBRSSd>;

/// FCL's own box for a turned part is that of its bounding sphere, which would give it far more pairs to test.
class Object : public fcl::CollisionObjectd {
 public:
  Object(PartId id, const std::shared_ptr<Tree>& tree) : fcl::CollisionObjectd(tree), part(id) {}

  void place(const Placement& placement) {
    using Eigen::Map;
    setTransform(Map<const fcl::Matrix3d>(&placement.rotation[0][0]),
                 Map<const fcl::Vector3d>(&placement.translation.x));
    const auto vec = [](const fcl::Vector3d& v) { return Vec3(v.x(), v.y(), v.z()); };
    box_ = placement * Box{vec(cgeom->aabb_local.min_), vec(cgeom->aabb_local.max_)};
    grow(0);
  }

  void grow(double margin) {
    const Box box = box_.grown(margin);
    aabb = fcl::AABBd(fcl::Vector3d(&box.low.x), fcl::Vector3d(&box.high.x));
  }

  PartId part;

 private:
  Box box_;
};

std::shared_ptr<Tree> treeOf(const Mesh& mesh) {
  std::vector<fcl::Vector3d> vertices;
  std::vector<fcl::Triangle> triangles;
  vertices.reserve(mesh.vertices.size());
  triangles.reserve(mesh.triangles.size());
  for (const Vec3& v : mesh.vertices) vertices.emplace_back(v.x, v.y, v.z);
  for (const auto& [a, b, c] : mesh.triangles) triangles.emplace_back(a, b, c);
  auto tree = std::make_shared<Tree>();
  tree->beginModel(static_cast<int>(triangles.size()), static_cast<int>(vertices.size()));
  tree->addSubModel(vertices, triangles);
  tree->endModel();
  return tree;
}

bool collectPair(fcl::CollisionObjectd* a, fcl::CollisionObjectd* b, void* pairs) {
  static_cast<PartPairs*>(pairs)->emplace_back(
      std::minmax(static_cast<Object*>(a)->part, static_cast<Object*>(b)->part));
  return false;
}

bool isNear(const Object& a, const Object& b, double clearance) {
  fcl::CollisionResultd contact;
  if (fcl::collide(&a, &b, fcl::CollisionRequestd(1, false), contact) > 0) return true;
  if (clearance == 0) return false;
  fcl::DistanceResultd gap(clearance);
  return fcl::distance(&a, &b, fcl::DistanceRequestd(true), gap) < clearance;
}

}  // namespace

struct FclScene::State {
  std::vector<std::unique_ptr<Object>> objects;  // null for parts without triangles
  std::vector<fcl::CollisionObjectd*> registered;
  fcl::DynamicAABBTreeCollisionManagerd manager;
};

FclScene::FclScene(const Scene& scene) : state_(std::make_unique<State>()) {
  std::vector<const Mesh*> meshes;
  std::vector<std::size_t> firstMesh;
  for (const auto& model : scene.models()) {
    firstMesh.push_back(meshes.size());
    for (const Mesh& mesh : model->meshes) meshes.push_back(&mesh);
  }
  std::vector<std::shared_ptr<Tree>> trees(meshes.size());
  tbb::parallel_for(std::size_t{0}, meshes.size(), [&](std::size_t i) {
    if (!meshes[i]->triangles.empty()) trees[i] = treeOf(*meshes[i]);
  });
  state_->objects.resize(scene.partCount());
  for (PartId part = 0; part < scene.partCount(); ++part) {
    const auto& tree = trees[firstMesh[scene.modelIndexOf(part)] + scene.part(part).mesh];
    if (!tree) continue;
    state_->objects[part] = std::make_unique<Object>(part, tree);
    state_->objects[part]->place(scene.placement(part));
    state_->registered.push_back(state_->objects[part].get());
  }
  state_->manager.registerObjects(state_->registered);
  state_->manager.setup();
}

FclScene::~FclScene() = default;

PartPairs FclScene::pairs(double clearance) const {
  if (clearance > 0) {
    for (auto* object : state_->registered) static_cast<Object*>(object)->grow(clearance / 2);
    state_->manager.update();
  }
  PartPairs candidates;
  state_->manager.collide(&candidates, collectPair);
  std::vector<char> near(candidates.size());
  tbb::parallel_for(std::size_t{0}, candidates.size(), [&](std::size_t i) {
    const auto [a, b] = candidates[i];
    near[i] = static_cast<char>(isNear(*state_->objects[a], *state_->objects[b], clearance));
  });
  PartPairs found;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    if (near[i] != 0) found.push_back(candidates[i]);
  }
  std::ranges::sort(found);
  return found;
}

std::vector<PartId> FclScene::place(PartId part, const Placement& placement) {
  Object& object = *state_->objects[part];
  object.place(placement);
  state_->manager.update(&object);
  PartPairs candidates;
  state_->manager.collide(&object, &candidates, collectPair);
  std::vector<PartId> met;
  for (const auto& [a, b] : candidates) {
    if (a != b && isNear(*state_->objects[a], *state_->objects[b], 0)) met.push_back(a == part ? b : a);
  }
  std::ranges::sort(met);
  return met;
}

}  // namespace clashpoint::bench
