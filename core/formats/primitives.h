#pragma once

#include <span>

#include "core/formats/affine.h"
#include "core/scene/mesh.h"

namespace clashpoint {

/// The ways to join a list of vertices, numbered as in OpenGL and glTF.
enum class Primitive : std::uint8_t {
  Points,
  Lines,
  LineLoop,
  LineStrip,
  Triangles,
  TriangleStrip,
  TriangleFan,
  Quads,
  QuadStrip,
  Polygon,
};

/// Adds the triangles or segments; points add nothing. Polygons may be concave.
/// The corners are vertices that the mesh already has, or else the file is refused.
void addPrimitive(Mesh& mesh, Primitive kind, std::span<const std::uint32_t> corners);

/// Adds another mesh's triangles and segments, but not its colours. Mirrored faces still point outwards.
void addTransformed(Mesh& mesh, const Mesh& other, const Affine& transform);

/// Gives this colour to the triangles that are added next.
void paint(Mesh& mesh, Colour colour);

/// From sRGB channels between 0 and 1.
Colour colourFrom(double red, double green, double blue, double alpha = 1);

/// The step between the floats around the mesh's largest coordinate.
double floatSpacing(const Mesh& mesh);
double floatSpacing(const Vec3& point);

}  // namespace clashpoint
