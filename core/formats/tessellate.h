#pragma once

#include <span>

#include "core/scene/mesh.h"

namespace clashpoint {

/// Adds triangles that cover any polygon, even one that crosses itself. False, adding none, if it has no area.
bool tessellate(Mesh& mesh, std::span<const std::uint32_t> corners);

}  // namespace clashpoint
