#include "ui/viewport/batch.h"

#include <osg/Geometry>

#include "core/pick/cap.h"

namespace clashpoint {
namespace {

using Emphasis = PartStyle::Emphasis;

Colour tinted(Colour colour, const Colour& tint) {
  const auto blend = [&](std::uint8_t from, int to) {
    return static_cast<std::uint8_t>(from + (to - from) * tint.alpha / 255);
  };
  // Glass that is highlighted turns nearly solid, or the highlight would not show.
  return {blend(colour.red, tint.red), blend(colour.green, tint.green), blend(colour.blue, tint.blue),
          blend(std::max<std::uint8_t>(colour.alpha, 40), 255)};
}

/// Which of two coinciding faces shows, from 0 to 127: the emphasised part's, else as a rule the smaller part's.
std::int8_t rankOf(const SceneIndex& index, const Sitter& sitter) {
  if (sitter.style.emphasis == Emphasis::Shining) return 127;
  const double octave = std::log2(length(index.bounds(sitter.id).size()) + 1e-9);
  if (sitter.style.emphasis == Emphasis::Kept)
    return static_cast<std::int8_t>(std::clamp(110 - 4 * octave, 98.0, 122.0));
  return static_cast<std::int8_t>(std::clamp(50 - 8 * octave, 0.0, 82.0) + sitter.id % 5 * 3);
}

class Baker {
 public:
  explicit Baker(std::size_t vertices) {
    positions_->reserve(vertices);
    facings_->reserve(vertices);
    paints_->reserve(vertices);
  }

  std::uint32_t size() const { return static_cast<std::uint32_t>(positions_->size()); }

  void addVertex(const glm::vec3& position, float breadth, const glm::vec3& normal, std::int8_t rank, Colour colour) {
    const glm::vec<3, std::int8_t> packed(normal * 127.0F);
    positions_->push_back({position.x, position.y, position.z, breadth});
    facings_->push_back({packed.x, packed.y, packed.z, rank});
    paints_->push_back({colour.red, colour.green, colour.blue, colour.alpha});
  }

  template <std::size_t N>
  void add(DrawLayer layer, std::uint32_t base, const std::array<std::uint32_t, N>& element) {
    auto& indices = indices_[static_cast<int>(layer)];
    if (!indices) indices = new osg::DrawElementsUInt(N == 2 ? GL_LINES : GL_TRIANGLES);
    for (const std::uint32_t corner : element) indices->push_back(base + corner);
  }

  Batch finish(const Vec3& origin) {
    facings_->setNormalize(true);
    paints_->setNormalize(true);
    Batch batch{.vertices = size()};
    for (int layer = 0; layer < kLayers; ++layer) {
      if (!indices_[layer]) continue;
      const osg::ref_ptr geometry = new osg::Geometry;
      geometry->setUseDisplayList(false);
      geometry->setUseVertexBufferObjects(true);
      // Chunks are culled before OSG sees them, so it need not go through the vertices for a bound.
      geometry->setComputeBoundingBoxCallback(new osg::Drawable::ComputeBoundingBoxCallback);
      geometry->setCullingActive(false);
      geometry->setVertexArray(positions_);
      geometry->setVertexAttribArray(kFacingAttribute, facings_, osg::Array::BIND_PER_VERTEX);
      geometry->setVertexAttribArray(kPaintAttribute, paints_, osg::Array::BIND_PER_VERTEX);
      geometry->addPrimitiveSet(indices_[layer]);
      batch.layers[layer] = new osg::MatrixTransform(osg::Matrixd::translate(origin.x, origin.y, origin.z));
      batch.layers[layer]->addChild(geometry);
      batch.primitives[layer] = indices_[layer]->getNumPrimitives();
    }
    return batch;
  }

 private:
  osg::ref_ptr<osg::Vec4Array> positions_ = new osg::Vec4Array;
  osg::ref_ptr<osg::Vec4bArray> facings_ = new osg::Vec4bArray;
  osg::ref_ptr<osg::Vec4ubArray> paints_ = new osg::Vec4ubArray;
  std::array<osg::ref_ptr<osg::DrawElementsUInt>, kLayers> indices_;
};

void bakePart(Baker& baker, const SceneIndex& index, const Sitter& sitter, const Vec3& origin, int level) {
  const DisplayMesh::Detail& detail = sitter.detailAt(level);
  if (detail.vertices.empty()) return;
  const Placement& placement = index.placement(sitter.id);
  const glm::mat3 rotation(placement.rotation);
  const glm::vec3 shift(placement.translation - origin);
  const std::int8_t rank = rankOf(index, sitter);
  const auto colourOf = [&](const DisplayMesh::Vertex& vertex) {
    return tinted(sitter.part.colour.value_or(vertex.colour), sitter.style.tint);
  };
  const std::uint32_t base = baker.size();
  bool hasGlass = false;
  for (const DisplayMesh::Vertex& vertex : detail.vertices) {
    const Colour colour = colourOf(vertex);
    hasGlass |= colour.alpha < 255;
    baker.addVertex(rotation * vertex.position + shift, sitter.display.breadth(), rotation * vertex.normal, rank,
                    colour);
  }

  const bool ghost = sitter.style.body == PartStyle::Body::Ghost;
  for (const auto& triangle : detail.triangles) {
    const bool glass = hasGlass && colourOf(detail.vertices[triangle[0]]).alpha < 230;
    baker.add(ghost ? DrawLayer::Ghosts : glass ? DrawLayer::Glass : DrawLayer::Faces, base, triangle);
  }
  for (const auto& segment : detail.segments)
    baker.add(ghost ? DrawLayer::GhostEdges : DrawLayer::Lines, base, segment);
  if (level == 0) {
    for (const auto& edge : detail.edges) baker.add(ghost ? DrawLayer::GhostEdges : DrawLayer::Edges, base, edge);
  }
  if (sitter.style.emphasis == Emphasis::Shining) {
    for (const auto& triangle : detail.triangles) baker.add(DrawLayer::HiddenFaces, base, triangle);
    for (const auto& edge : detail.edges) baker.add(DrawLayer::HiddenEdges, base, edge);
  }
}

void bakeCap(Baker& baker, const SceneIndex& index, const Sitter& sitter, const Vec3& origin, const Plane& plane,
             const Region& others) {
  const Placement& placement = index.placement(sitter.id);
  const Cap cap = capOf(sitter.mesh, inFrameOf(placement, {&plane, 1}).front());
  const Region localOthers = inFrameOf(placement, others);
  const Placement toBatch{placement.rotation, placement.translation - origin};
  const Colour colour = tinted(sitter.part.colour.value_or(sitter.mesh.colourOf(0)), sitter.style.tint);
  const std::int8_t rank = rankOf(index, sitter);
  std::vector<Vec3> polygon;
  const auto addCorners = [&](const auto& corners) {
    polygon.assign(corners.begin(), corners.end());
    clip(polygon, localOthers);
    for (const Vec3& corner : polygon) {
      baker.addVertex(toBatch * corner, 4 * sitter.display.breadth(), plane.normal, rank, colour);
    }
    return static_cast<std::uint32_t>(baker.size() - polygon.size());
  };
  for (const auto& piece : cap.fill) {
    const std::uint32_t base = addCorners(piece);
    for (std::uint32_t corner = 2; corner < polygon.size(); ++corner) {
      baker.add<3>(DrawLayer::Caps, base, {0, corner - 1, corner});
    }
  }
  for (const auto& line : cap.outline) {
    const std::uint32_t base = addCorners(line);
    if (polygon.size() == 2) baker.add<2>(DrawLayer::CapEdges, base, {0, 1});
  }
}

}  // namespace

const DisplayMesh::Detail& Sitter::detailAt(int level) const {
  if (style.emphasis == Emphasis::Shining) return display.at(0);
  return display.at(style.emphasis == Emphasis::Kept ? std::min(level, display.lastLevel()) : level);
}

Batch bakeParts(const SceneIndex& index, std::span<const Sitter> sitters, const Vec3& origin, int level) {
  std::size_t vertices = 0;
  for (const Sitter& sitter : sitters) vertices += sitter.detailAt(level).vertices.size();
  Baker baker(vertices);
  for (const Sitter& sitter : sitters) bakePart(baker, index, sitter, origin, level);
  return baker.finish(origin);
}

Batch bakeCaps(const SceneIndex& index, std::span<const Sitter> sitters, const Vec3& origin, const Region& kept) {
  Baker baker(0);
  for (const Plane& plane : kept) {
    Region others = kept;
    std::erase(others, plane);
    for (const Sitter& sitter : sitters) {
      const Box& box = index.bounds(sitter.id);
      if (sitter.style.body != PartStyle::Body::Solid || containment({&plane, 1}, box) != Containment::Partly) continue;
      if (containment(others, box) != Containment::Outside) bakeCap(baker, index, sitter, origin, plane, others);
    }
  }
  return baker.finish(origin);
}

}  // namespace clashpoint
