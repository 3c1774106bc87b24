#include "core/formats/primitives.h"

#include <fmt/format.h>

#include <cmath>

#include "core/formats/input.h"
#include "core/formats/tessellate.h"
#include "core/load/limits.h"

namespace clashpoint {
namespace {

/// Whether the triangles that fan out from the first corner all face the same way, and so cover the polygon.
bool fansOut(const Mesh& mesh, std::span<const std::uint32_t> corners) {
  const Vec3 normal = areaVector(mesh, corners);
  if (!std::isfinite(squaredLength(normal))) return true;  // the part will be skipped
  for (std::size_t i = 2; i < corners.size(); ++i) {
    if (dot(areaVector(mesh, std::array{corners[0], corners[i - 1], corners[i]}), normal) <=
        1e-12 * squaredLength(normal))
      return false;
  }
  return true;
}

void addPolygon(Mesh& mesh, std::span<const std::uint32_t> corners) {
  if (corners.size() > 3 && !fansOut(mesh, corners) &&
      tessellate(mesh, std::array{std::vector(corners.begin(), corners.end())}))
    return;
  addPrimitive(mesh, corners.size() == 2 ? Primitive::Lines : Primitive::TriangleFan, corners);
}

}  // namespace

void addPrimitive(Mesh& mesh, Primitive kind, std::span<const std::uint32_t> corners) {
  for (const std::uint32_t corner : corners) {
    if (corner >= mesh.vertices.size()) {
      refuseDamaged(fmt::format("a face uses vertex {} of a mesh that has {}", corner, mesh.vertices.size()));
    }
  }
  const std::size_t count = corners.size();
  const auto triangle = [&](std::size_t a, std::size_t b, std::size_t c) {
    mesh.triangles.push_back({corners[a], corners[b], corners[c]});
  };
  switch (kind) {
    case Primitive::Points:
      break;
    case Primitive::Lines:
      for (std::size_t i = 1; i < count; i += 2) mesh.segments.push_back({corners[i - 1], corners[i]});
      break;
    case Primitive::LineLoop:
      if (count > 2) mesh.segments.push_back({corners.back(), corners.front()});
      [[fallthrough]];
    case Primitive::LineStrip:
      for (std::size_t i = 1; i < count; ++i) mesh.segments.push_back({corners[i - 1], corners[i]});
      break;
    case Primitive::Triangles:
      for (std::size_t i = 2; i < count; i += 3) triangle(i - 2, i - 1, i);
      break;
    case Primitive::TriangleStrip:
      for (std::size_t i = 2; i < count; ++i) triangle(i - 2 + i % 2, i - 1 - i % 2, i);
      break;
    case Primitive::TriangleFan:
      for (std::size_t i = 2; i < count; ++i) triangle(0, i - 1, i);
      break;
    case Primitive::Quads:
      for (std::size_t i = 4; i <= count; i += 4) addPolygon(mesh, corners.subspan(i - 4, 4));
      break;
    case Primitive::QuadStrip:
      for (std::size_t i = 3; i < count; i += 2) {
        addPolygon(mesh, std::array{corners[i - 3], corners[i - 2], corners[i], corners[i - 1]});
      }
      break;
    case Primitive::Polygon:
      addPolygon(mesh, corners);
      break;
  }
  if (mesh.triangles.size() + mesh.segments.size() > kMaxTriangles) refuseOverLimit(kMaxTriangles, "triangles");
}

void addTransformed(Mesh& mesh, const Mesh& other, const Affine& transform) {
  if (mesh.triangles.size() + other.triangles.size() > kMaxTriangles) refuseOverLimit(kMaxTriangles, "triangles");
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  const bool mirrored = determinant(transform.linear) < 0;
  if (first == 0) {
    mesh.vertices.reserve(other.vertices.size());
    mesh.triangles.reserve(other.triangles.size());
  }
  for (const Vec3& vertex : other.vertices) mesh.vertices.push_back(transform * vertex);
  for (const auto [a, b] : other.segments) mesh.segments.push_back({first + a, first + b});
  for (const auto [a, b, c] : other.triangles) {
    mesh.triangles.push_back({first + a, first + (mirrored ? c : b), first + (mirrored ? b : c)});
  }
}

void paint(Mesh& mesh, Colour colour) {
  const auto first = static_cast<std::uint32_t>(mesh.triangles.size());
  if (!mesh.colours.empty() && mesh.colours.back().firstTriangle == first) mesh.colours.pop_back();
  if (colour != (mesh.colours.empty() ? Colour{} : mesh.colours.back().colour)) mesh.colours.push_back({first, colour});
}

Colour colourFrom(double red, double green, double blue, double alpha) {
  const auto channel = [](double share) {
    return static_cast<std::uint8_t>(share > 0 ? std::lround(255 * std::min(share, 1.0)) : 0);
  };
  return {channel(red), channel(green), channel(blue), channel(alpha)};
}

double floatSpacing(const Vec3& point) {
  const double size = largest(abs(point));
  return std::isnormal(size) ? std::ldexp(1.0, std::ilogb(size) - 23) : 0;
}

double floatSpacing(const Mesh& mesh) {
  const Box box = bounds(mesh);
  return std::max(floatSpacing(box.low), floatSpacing(box.high));
}

}  // namespace clashpoint
