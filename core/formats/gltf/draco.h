#pragma once

#include <string_view>

#include "core/scene/mesh.h"

namespace clashpoint::gltf {

/// Adds the triangles that Draco has packed. `positions` is the id of the attribute that holds the points.
void addDracoTriangles(Mesh& mesh, std::string_view packed, std::uint32_t positions);

}  // namespace clashpoint::gltf
