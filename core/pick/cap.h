#pragma once

#include "core/geometry/plane.h"
#include "core/scene/mesh.h"

namespace clashpoint {

/// What a plane lays bare of a mesh.
struct Cap {
  std::vector<std::array<Vec3, 2>> outline;
  /// Trapezoids that fill the outline, leaving its holes. There are none if it has loose ends, as a sheet's has.
  std::vector<std::array<Vec3, 4>> fill;
};

Cap capOf(const Mesh& mesh, const Plane& plane);

}  // namespace clashpoint
