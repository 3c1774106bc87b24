#pragma once

#include <span>

#include "core/scene/mesh.h"

namespace clashpoint {

/// As long as the polygon's area, and pointing the way that it faces.
Vec3 areaVector(const Mesh& mesh, std::span<const std::uint32_t> corners);

/// Adds triangles that cover any polygon, even one with holes or that crosses itself. They face the way that its
/// largest outline does. False, adding none, if it has no area.
bool tessellate(Mesh& mesh, std::span<const std::vector<std::uint32_t>> outlines);

}  // namespace clashpoint
