#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/geometry/box.h"

namespace clashpoint {

/// sRGB, with opacity.
struct Colour {
  std::uint8_t red = 190;
  std::uint8_t green = 190;
  std::uint8_t blue = 190;
  std::uint8_t alpha = 255;

  bool operator==(const Colour&) const = default;
};

/// Colours the triangles from `firstTriangle` up to the next run.
struct ColourRun {
  std::uint32_t firstTriangle = 0;
  Colour colour;

  bool operator==(const ColourRun&) const = default;
};

/// Triangles and lines in metres. In a model it has been through weld(), so it lies about its own origin.
struct Mesh {
  std::vector<Vec3> vertices;
  std::vector<std::array<std::uint32_t, 3>> triangles;
  std::vector<std::array<std::uint32_t, 2>> segments;
  /// In order. Triangles before the first run have the default colour; segments have the first run's.
  std::vector<ColourRun> colours;

  bool empty() const { return triangles.empty() && segments.empty(); }
  Colour colourOf(std::uint32_t triangle) const;

  bool operator==(const Mesh&) const = default;
};

Box bounds(const Mesh& mesh);

/// Joins equal vertices, drops unused ones and elements with a repeated corner, and centres the mesh on the origin.
/// Returns where its centre was. Every index must be in range and every coordinate finite.
Vec3 weld(Mesh& mesh);

}  // namespace clashpoint
