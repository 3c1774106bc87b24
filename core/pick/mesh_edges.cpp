#include "core/pick/mesh_edges.h"

#include <unordered_map>
#include <utility>

#include "core/spatial/edges.h"

namespace clashpoint {
namespace {

// Cosines. Meshers step round a curve by up to 30°.
constexpr double kFlat = 0.99999;
constexpr double kSlight = 0.996;
constexpr double kSharp = 0.82;

std::uint32_t vertexAt(const Mesh& mesh, std::uint32_t corner, std::uint32_t ahead = 0) {
  return mesh.triangles[corner / 3][(corner + ahead) % 3];
}

/// The normals on both sides of an edge, the second turned over if its triangle is wound against the first.
std::array<Vec3, 2> normalsAt(const Mesh& mesh, const std::array<std::uint32_t, 2>& corners) {
  const Vec3 first = areaNormal(mesh, corners[0] / 3);
  if (corners[1] == kNoIndex) return {first, -first};
  const bool agree = vertexAt(mesh, corners[0]) != vertexAt(mesh, corners[1]);
  return {first, areaNormal(mesh, corners[1] / 3) * (agree ? 1.0 : -1.0)};
}

/// Faces wider than `broad` are no facets of a curve, so even a slight fold between them is an edge, like a ridge.
Fold foldAt(const Mesh& mesh, const MeshEdge& edge, double broad) {
  const auto [first, second] = normalsAt(mesh, edge.corners);
  const double span = distance(mesh.vertices[edge.from], mesh.vertices[edge.to]);
  const double width = std::min(length(first), length(second)) / span;
  if (width < span * 1e-7) return edge.corners[1] == kNoIndex ? Fold::Sharp : Fold::Flat;
  const double cosine = dot(normalize(first), normalize(second));
  if (cosine > kFlat) return Fold::Flat;
  return cosine < (width > broad ? kSlight : kSharp) ? Fold::Sharp : Fold::Smooth;
}

}  // namespace

Vec3 areaNormal(const Mesh& mesh, std::uint32_t triangle) {
  const auto [a, b, c] = mesh.triangles[triangle];
  return cross(mesh.vertices[b] - mesh.vertices[a], mesh.vertices[c] - mesh.vertices[a]);
}

std::vector<MeshEdge> edgesOf(const Mesh& mesh) {
  const Vec3 size = bounds(mesh).size();
  const double middle = size.x + size.y + size.z - largest(size) + largest(-size);
  std::vector<MeshEdge> edges;
  edges.reserve(3 * mesh.triangles.size() / 2);
  Edges(mesh).forEach([&](std::uint32_t low, std::span<const Edges::Side> sides) {
    MeshEdge edge{low, sides[0].highVertex, {sides[0].number, sides.size() == 2 ? sides[1].number : kNoIndex}};
    edge.fold = foldAt(mesh, edge, 0.35 * middle);
    edges.push_back(edge);
  });
  return edges;
}

MeshFeatures::MeshFeatures(const Mesh& mesh) {
  std::unordered_map<std::uint32_t, std::vector<std::uint32_t>> neighbours;
  const auto add = [&](std::uint32_t from, std::uint32_t to, const std::array<Vec3, 2>& normals, bool sharp) {
    rims.push_back({{mesh.vertices[from], mesh.vertices[to]}, normals, sharp});
    if (!sharp) return;
    neighbours[from].push_back(to);
    neighbours[to].push_back(from);
  };
  for (const MeshEdge& edge : edgesOf(mesh)) {
    if (edge.fold != Fold::Flat) add(edge.from, edge.to, normalsAt(mesh, edge.corners), edge.fold == Fold::Sharp);
  }
  for (const auto& [from, to] : mesh.segments) add(from, to, {}, true);

  const auto straightness = [&](std::uint32_t vertex) {
    const auto& ends = neighbours.at(vertex);
    if (ends.size() != 2) return -1.0;
    const Vec3& here = mesh.vertices[vertex];
    return dot(normalize(here - mesh.vertices[ends[0]]), normalize(mesh.vertices[ends[1]] - here));
  };
  for (const auto& [vertex, ends] : neighbours) {
    const double straight = straightness(vertex);
    if (straight < kSharp) corners.push_back(mesh.vertices[vertex]);
    if (straight > kFlat) continue;
    for (std::uint32_t end : ends) {
      for (std::uint32_t before = vertex; straightness(end) > kFlat;) {
        const auto& onward = neighbours.at(end);
        before = std::exchange(end, onward[onward[0] == before ? 1 : 0]);
      }
      const bool facetOfCurve = straight >= kSharp && straightness(end) >= kSharp;
      if (vertex < end && !facetOfCurve) midpoints.push_back((mesh.vertices[vertex] + mesh.vertices[end]) / 2.0);
    }
  }
}

std::vector<MeshFeatures::Line> MeshFeatures::outlineFrom(const Vec3& eye) const {
  std::vector<Line> outline;
  for (const Rim& rim : rims) {
    const bool first = dot(rim.normals[0], eye - rim.line[0]) >= 0;
    const bool second = dot(rim.normals[1], eye - rim.line[0]) >= 0;
    if (first != second || (rim.sharp && first)) outline.push_back(rim.line);
  }
  return outline;
}

}  // namespace clashpoint
