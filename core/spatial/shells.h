#pragma once

#include <cstdint>
#include <vector>

#include "core/spatial/mesh_index.h"

namespace clashpoint {

/// How a mesh's triangles hang together. A shell is a patch joined by edges that have exactly two triangles.
struct Shells {
  /// Per triangle: 1 if it agrees with most of its shell, -1 if it is turned the other way,
  /// and 0 for the back copy in a mesh that stores every face twice.
  std::vector<std::int8_t> facing;
  /// The largest triangle of each shell.
  std::vector<std::uint32_t> largestFaces;
  /// The edges that no neighbour cancels, as pairs of vertices. A closed mesh has none.
  std::vector<std::array<std::uint32_t, 2>> rim;
};

Shells findShells(const MeshIndex& mesh);

}  // namespace clashpoint
