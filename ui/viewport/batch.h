#pragma once

#include <osg/MatrixTransform>

#include "ui/viewport/display_mesh.h"
#include "ui/viewport/shot.h"

namespace clashpoint {

/// In the order of drawing. Ghosts come first, so that they never dim what is solid.
enum class DrawLayer : std::uint8_t {
  Ghosts,
  GhostEdges,
  Faces,
  Lines,
  Caps,
  Edges,
  CapEdges,
  Glass,
  HiddenFaces,
  HiddenEdges,
};
inline constexpr int kLayers = 10;

// The vertex attributes that resources/shaders/part.vert reads, besides the position.
inline constexpr unsigned kFacingAttribute = 6;
inline constexpr unsigned kPaintAttribute = 7;

/// Many parts baked into one set of buffers, with their places and colours. The vertices are floats about a nearby
/// origin, and OSG joins that with the camera in doubles, so the picture is steady at survey coordinates.
struct Batch {
  /// Null for a layer that has nothing.
  std::array<osg::ref_ptr<osg::MatrixTransform>, kLayers> layers;
  std::array<std::size_t, kLayers> primitives{};
  std::size_t vertices = 0;
};

/// A part, as a batch needs it.
struct Sitter {
  PartId id;
  const Part& part;
  const Mesh& mesh;
  const DisplayMesh& display;
  PartStyle style;

  const DisplayMesh::Detail& detailAt(int level) const;
};

Batch bakeParts(const SceneIndex& index, std::span<const Sitter> sitters, const Vec3& origin, int level);

/// The faces that a section lays bare.
Batch bakeCaps(const SceneIndex& index, std::span<const Sitter> sitters, const Vec3& origin, const Region& kept);

}  // namespace clashpoint
