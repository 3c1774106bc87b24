#include "ui/viewport/display_mesh.h"

#include "core/base/disjoint_sets.h"
#include "core/pick/mesh_edges.h"

namespace clashpoint {
namespace {

using Detail = DisplayMesh::Detail;

constexpr double kFinestCell = 0.03_mm;

std::uint32_t nextCorner(std::uint32_t corner) { return corner - corner % 3 + (corner + 1) % 3; }

/// For each corner of each triangle, the corner that stands for all those that share its normal.
std::vector<std::uint32_t> smoothGroups(const Mesh& mesh, const std::vector<MeshEdge>& edges) {
  DisjointSets sets(3 * mesh.triangles.size());
  for (const MeshEdge& edge : edges) {
    const auto [a, b] = edge.corners;
    if (edge.fold == Fold::Sharp || b == kNoIndex || mesh.colourOf(a / 3) != mesh.colourOf(b / 3)) continue;
    const bool woundAlike = mesh.triangles[a / 3][a % 3] != mesh.triangles[b / 3][b % 3];
    if (!woundAlike) continue;
    sets.unite(a, nextCorner(b));
    sets.unite(nextCorner(a), b);
  }
  std::vector<std::uint32_t> groups(3 * mesh.triangles.size());
  for (std::uint32_t corner = 0; corner < groups.size(); ++corner) groups[corner] = sets.leaderOf(corner);
  return groups;
}

Detail fullDetail(const Mesh& mesh) {
  const std::vector<MeshEdge> edges = edgesOf(mesh);
  const std::vector<std::uint32_t> groups = smoothGroups(mesh, edges);
  std::vector<std::uint32_t> vertexOf(groups.size(), kNoIndex);
  std::vector<Vec3> normals;
  Detail detail;
  detail.triangles.resize(mesh.triangles.size());
  for (std::uint32_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
    const Vec3 normal = areaNormal(mesh, triangle);
    const auto at = [&](int corner) { return mesh.vertices[mesh.triangles[triangle][corner % 3]]; };
    for (int corner = 0; corner < 3; ++corner) {
      std::uint32_t& vertex = vertexOf[groups[3 * triangle + corner]];
      if (vertex == kNoIndex) {
        vertex = static_cast<std::uint32_t>(normals.size());
        normals.emplace_back(0);
        detail.vertices.push_back({at(corner), {0, 0, 1}, mesh.colourOf(triangle)});
      }
      // By area, so that a fillet does not bend the flat face beside it; by angle, so that diagonals do not matter.
      normals[vertex] +=
          normal * std::atan2(length(normal), dot(at(corner + 1) - at(corner), at(corner + 2) - at(corner)));
      detail.triangles[triangle][corner] = vertex;
    }
  }
  for (std::size_t vertex = 0; vertex < normals.size(); ++vertex) {
    if (squaredLength(normals[vertex]) > 0) detail.vertices[vertex].normal = normalize(normals[vertex]);
  }
  for (const MeshEdge& edge : edges) {
    const std::uint32_t corner = edge.corners[0];
    if (edge.fold == Fold::Sharp)
      detail.edges.push_back({vertexOf[groups[corner]], vertexOf[groups[nextCorner(corner)]]});
  }
  for (const auto& segment : mesh.segments) {
    const auto first = static_cast<std::uint32_t>(detail.vertices.size());
    const Colour colour = mesh.colours.empty() ? Colour{} : mesh.colours.front().colour;
    for (const std::uint32_t end : segment) detail.vertices.push_back({mesh.vertices[end], {0, 0, 0}, colour});
    detail.segments.push_back({first, first + 1});
  }
  return detail;
}

/// Vertex clustering (Rossignac and Borrel, 1993). The grid starts at the mesh's corner, so whatever is thinner than
/// a cell always collapses: a wall to a sheet, a bar to nothing.
Detail clustered(const Detail& fine, const Vec3& corner, double cell) {
  std::vector<std::pair<std::uint64_t, std::uint32_t>> cells;
  cells.reserve(fine.vertices.size());
  for (const auto& vertex : fine.vertices) {
    const glm::vec<3, std::uint64_t> at(max((Vec3(vertex.position) - corner) / cell, 0.0));
    cells.emplace_back(at.x << 42 | at.y << 21 | at.z, cells.size());
  }
  std::ranges::sort(cells);
  std::vector<std::uint32_t> clusterOf(cells.size());
  std::vector<Box> clusters;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (i == 0 || cells[i].first != cells[i - 1].first) clusters.emplace_back();
    clusters.back().add(fine.vertices[cells[i].second].position);
    clusterOf[cells[i].second] = static_cast<std::uint32_t>(clusters.size() - 1);
  }

  Detail coarse;
  std::vector<std::uint32_t> renumbered(cells.size(), kNoIndex);
  const auto keep = [&]<std::size_t N>(const std::vector<std::array<std::uint32_t, N>>& elements) {
    using Element = std::array<std::uint32_t, N>;
    std::vector<std::pair<Element, Element>> keyed;
    for (const Element& element : elements) {
      Element key{};
      std::ranges::transform(element, key.begin(), [&](std::uint32_t vertex) { return clusterOf[vertex]; });
      std::ranges::sort(key);
      if (std::ranges::adjacent_find(key) == key.end()) keyed.emplace_back(key, element);
    }
    std::ranges::sort(keyed);
    std::vector<Element> kept;
    for (std::size_t i = 0; i < keyed.size(); ++i) {
      if (i > 0 && keyed[i].first == keyed[i - 1].first) continue;
      for (std::uint32_t& vertex : kept.emplace_back(keyed[i].second)) {
        if (renumbered[vertex] == kNoIndex) {
          renumbered[vertex] = static_cast<std::uint32_t>(coarse.vertices.size());
          coarse.vertices.emplace_back(fine.vertices[vertex]).position = clusters[clusterOf[vertex]].centre();
        }
        vertex = renumbered[vertex];
      }
    }
    return kept;
  };
  coarse.triangles = keep(fine.triangles);
  coarse.segments = keep(fine.segments);
  return coarse;
}

std::size_t weightOf(const Detail& detail) { return detail.triangles.size() + detail.segments.size(); }

/// Cells narrower than this leave four fifths of the triangles whole, and so save too little.
double firstUsefulCell(const Mesh& mesh) {
  std::vector<double> shortest;
  for (const auto& [a, b, c] : mesh.triangles) {
    const auto& at = mesh.vertices;
    shortest.push_back(std::min({distance(at[a], at[b]), distance(at[b], at[c]), distance(at[c], at[a])}));
  }
  if (shortest.empty()) return 0;
  const auto fifth = shortest.begin() + static_cast<std::ptrdiff_t>(shortest.size() / 5);
  std::ranges::nth_element(shortest, fifth);
  return *fifth / 2;
}

}  // namespace

int levelFor(double cellWidth) {
  return cellWidth < kFinestCell ? 0 : std::min(std::ilogb(cellWidth / kFinestCell), kLevels - 1);
}

DisplayMesh::DisplayMesh(const Mesh& mesh) {
  const Box box = bounds(mesh);
  const Vec3 size = box.size();
  breadth_ = static_cast<float>(size.x + size.y + size.z - largest(size) + largest(-size));
  details_.push_back(fullDetail(mesh));
  const double firstCell = std::max(firstUsefulCell(mesh), largest(size) / (1 << 20));
  for (int level = 1; level < kLevels; ++level) {
    const double cell = std::ldexp(kFinestCell, level);
    if (cell >= firstCell && weightOf(details_.back()) > 0) {
      Detail coarse = clustered(details_.back(), box.low, cell);
      if (5 * weightOf(coarse) <= 4 * weightOf(details_.back())) details_.push_back(std::move(coarse));
    }
    detailAt_[level] = static_cast<std::uint8_t>(details_.size() - 1);
    if (weightOf(details_.back()) > 0) lastLevel_ = level;
  }
}

}  // namespace clashpoint
