#pragma once

#include <optional>
#include <osg/Drawable>

#include "core/scene/mesh.h"

namespace clashpoint::openscenegraph {

struct DrawableMesh {
  Mesh mesh;
  double rounding = 0;
  std::optional<Colour> colour;
  /// Why it cannot be checked; empty if it can.
  std::string fault;
};

/// Nothing for text, particles and other drawables that are no geometry.
std::optional<DrawableMesh> meshOf(const osg::Drawable& drawable);

/// That of the node's own material.
std::optional<Colour> materialColour(const osg::Node& node);

}  // namespace clashpoint::openscenegraph
