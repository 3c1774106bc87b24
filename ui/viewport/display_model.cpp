#include "ui/viewport/display_model.h"

#include <span>

#include "core/base/parallel.h"

namespace clashpoint {
namespace {

// A chunk is baked again whenever one of its parts changes, which must take well under a frame.
constexpr std::size_t kChunkTriangles = 32'000;
constexpr std::size_t kChunkParts = 2'000;

struct Member {
  glm::vec3 centre;
  std::uint32_t part;
  std::uint32_t triangles;
};

void split(std::span<Member> members, std::vector<std::vector<std::uint32_t>>& chunks) {
  Box centres;
  std::size_t triangles = 0;
  for (const Member& member : members) {
    centres.add(member.centre);
    triangles += member.triangles;
  }
  if (members.size() == 1 || (members.size() <= kChunkParts && triangles <= kChunkTriangles)) {
    auto& chunk = chunks.emplace_back();
    for (const Member& member : members) chunk.push_back(member.part);
    std::ranges::sort(chunk);
    return;
  }
  const Vec3 size = centres.size();
  const int axis = size.x == largest(size) ? 0 : size.y == largest(size) ? 1 : 2;
  const std::size_t half = members.size() / 2;
  std::ranges::nth_element(members, members.begin() + static_cast<std::ptrdiff_t>(half), {},
                           [axis](const Member& member) { return member.centre[axis]; });
  split(members.first(half), chunks);
  split(members.subspan(half), chunks);
}

}  // namespace

DisplayModel::DisplayModel(std::shared_ptr<const Model> source, const Progress& progress)
    : model(std::move(source)), meshes(model->meshes.size()), chunkOfPart(model->parts.size()) {
  parallelFor(meshes.size(), 1, progress, "Preparing the view",
              [&](std::size_t mesh) { meshes[mesh] = DisplayMesh(model->meshes[mesh]); });

  std::vector<Member> members;
  members.reserve(model->parts.size());
  for (const Part& part : model->parts) {
    members.push_back({part.placement.translation - model->parts.front().placement.translation,
                       static_cast<std::uint32_t>(members.size()),
                       static_cast<std::uint32_t>(model->meshes[part.mesh].triangles.size())});
  }
  if (!members.empty()) split(members, chunks);
  for (std::uint32_t chunk = 0; chunk < chunks.size(); ++chunk) {
    for (const std::uint32_t part : chunks[chunk]) chunkOfPart[part] = chunk;
  }
}

}  // namespace clashpoint
