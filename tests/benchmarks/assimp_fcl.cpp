// The peer for a whole run of the command line: Assimp reads the files and FCL finds the pairs that meet.

#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/core.h>

#include <assimp/Importer.hpp>

#include "tests/benchmarks/fcl_peer.h"

namespace clashpoint::bench {
namespace {

Mesh meshOf(const aiScene& file, const aiNode& node) {
  Mesh mesh;
  for (const unsigned number : std::span(node.mMeshes, node.mNumMeshes)) {
    const aiMesh& piece = *file.mMeshes[number];
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const aiVector3D& v : std::span(piece.mVertices, piece.mNumVertices))
      mesh.vertices.emplace_back(v.x, v.y, v.z);
    for (const aiFace& face : std::span(piece.mFaces, piece.mNumFaces)) {
      const unsigned* at = face.mIndices;
      if (face.mNumIndices == 3) mesh.triangles.push_back({first + at[0], first + at[1], first + at[2]});
    }
  }
  return mesh;
}

void addParts(Model& model, std::map<unsigned, std::uint32_t>& meshes, const aiScene& file, const aiNode& node,
              const Placement& parent) {
  const aiMatrix4x4& m = node.mTransformation;
  const Placement placement =
      parent * Placement{{m.a1, m.b1, m.c1, m.a2, m.b2, m.c2, m.a3, m.b3, m.c3}, {m.a4, m.b4, m.c4}};
  if (node.mNumMeshes > 0) {
    const auto [known, isNew] = meshes.emplace(node.mMeshes[0], static_cast<std::uint32_t>(model.meshes.size()));
    if (isNew) model.meshes.push_back(meshOf(file, node));
    model.parts.push_back({.mesh = known->second, .placement = placement});
  }
  for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
    addParts(model, meshes, file, *child, placement);
}

}  // namespace
}  // namespace clashpoint::bench

int main(int argc, char** argv) {
  using namespace clashpoint;
  std::vector<std::shared_ptr<const Model>> models;
  for (const char* path : std::span(argv, argc).subspan(1)) {
    Assimp::Importer importer;
    const aiScene* file = importer.ReadFile(path, aiProcess_Triangulate);
    if (file == nullptr) {
      fmt::print(stderr, "{}: {}\n", path, importer.GetErrorString());
      return 2;
    }
    auto model = std::make_shared<Model>();
    std::map<unsigned, std::uint32_t> meshes;
    bench::addParts(*model, meshes, *file, *file->mRootNode, {});
    models.push_back(std::move(model));
  }
  fmt::print("{} pairs\n", bench::FclScene(Scene(models)).pairs(0).size());
}
