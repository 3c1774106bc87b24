#pragma once

#include "core/scene/model.h"

namespace clashpoint {

/// How the surface goes on across an edge.
enum class Fold : std::uint8_t {
  /// A diagonal inside a flat face.
  Flat,
  /// Between two facets of a curved face.
  Smooth,
  /// A crease, a border or a junction of several faces: what people call an edge.
  Sharp,
};

struct MeshEdge {
  std::uint32_t from;
  std::uint32_t to;
  /// Where it starts in each of two triangles, as 3 · triangle + corner. A border has kNoIndex for the second.
  std::array<std::uint32_t, 2> corners;
  Fold fold;
};

/// Twice as long as the triangle's area.
Vec3 areaNormal(const Mesh& mesh, std::uint32_t triangle);

/// Each edge of the triangles, once.
std::vector<MeshEdge> edgesOf(const Mesh& mesh);

/// What a mesh offers to snap to and to outline, in its own coordinates.
struct MeshFeatures {
  using Line = std::array<Vec3, 2>;
  /// A fold that is not flat, and the normals on its two sides. Those of a border are opposite.
  struct Rim {
    Line line;
    std::array<Vec3, 2> normals;
    bool sharp;
  };

  explicit MeshFeatures(const Mesh& mesh);

  /// The silhouette, and the sharp edges of the faces that are turned towards the eye.
  std::vector<Line> outlineFrom(const Vec3& eye) const;

  std::vector<Vec3> corners;
  /// Of straight edges, from corner to corner however they are meshed.
  std::vector<Vec3> midpoints;
  std::vector<Rim> rims;
};

}  // namespace clashpoint
