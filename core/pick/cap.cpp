#include "core/pick/cap.h"

#include <glm/vec2.hpp>

#include "core/base/sort_unique.h"

namespace clashpoint {
namespace {

/// A piece of the outline in the plane's own coordinates, running up.
struct Side {
  glm::dvec2 low;
  glm::dvec2 high;
  /// Where its run along the trapezoid now open began, and the side across from it.
  double since = 0;
  const Side* partner = nullptr;

  double xAt(double y) const { return low.x + (high.x - low.x) * (y - low.y) / (high.y - low.y); }
};

std::vector<std::array<Vec3, 2>> outlineOf(const Mesh& mesh, const Plane& plane) {
  std::vector<double> heights;
  heights.reserve(mesh.vertices.size());
  for (const Vec3& vertex : mesh.vertices) heights.push_back(plane.height(vertex));
  std::vector<std::array<Vec3, 2>> outline;
  for (const auto& triangle : mesh.triangles) {
    std::array<Vec3, 2> ends{};
    int found = 0;
    for (int corner = 0; corner < 3; ++corner) {
      // Both triangles of an edge take its ends in the same order, so they get the very same point.
      const auto [from, to] = std::minmax(triangle[corner], triangle[(corner + 1) % 3]);
      if ((heights[from] > 0) == (heights[to] > 0)) continue;
      ends[found++] = mix(mesh.vertices[from], mesh.vertices[to], heights[from] / (heights[from] - heights[to]));
    }
    if (found == 2 && ends[0] != ends[1]) outline.push_back(ends);
  }
  return outline;
}

/// Ends are matched within rounding, since a vertex in the middle of a neighbour's edge opens no real hole.
bool hasLooseEnd(const std::vector<std::array<Vec3, 2>>& outline) {
  constexpr double kRounding = 1e-5;
  const Vec3 slant = normalize(Vec3(0.83, 0.47, 0.29));
  std::vector<std::pair<double, Vec3>> ends;
  for (const auto& piece : outline) {
    for (const Vec3& end : piece) ends.emplace_back(dot(end, slant), end);
  }
  std::ranges::sort(ends, {}, &std::pair<double, Vec3>::first);
  std::vector<bool> met(ends.size());
  for (std::size_t i = 0; i < ends.size(); ++i) {
    for (std::size_t j = i + 1; j < ends.size() && ends[j].first - ends[i].first < kRounding; ++j) {
      if (distance(ends[i].second, ends[j].second) < kRounding) met[i] = met[j] = true;
    }
    if (!met[i]) return true;
  }
  return false;
}

}  // namespace

// A sweep that pairs the sides on each level from left to right. It needs no loops and no sense of direction, so
// flipped faces and several lumps do no harm.
Cap capOf(const Mesh& mesh, const Plane& plane) {
  Cap cap{outlineOf(mesh, plane)};
  if (hasLooseEnd(cap.outline)) return cap;

  const Vec3 u = perpendicular(plane.normal);
  const Vec3 v = cross(plane.normal, u);
  const auto at = [&](const Side& side, double y) { return side.xAt(y) * u + y * v - plane.offset * plane.normal; };
  std::vector<Side> sides;
  std::vector<double> levels;
  for (const auto& [from, to] : cap.outline) {
    Side side{{dot(from, u), dot(from, v)}, {dot(to, u), dot(to, v)}};
    if (side.low.y > side.high.y) std::swap(side.low, side.high);
    if (side.low.y < side.high.y) sides.push_back(side);
    levels.insert(levels.end(), {side.low.y, side.high.y});
  }
  std::ranges::sort(sides, {}, [](const Side& side) { return side.low.y; });
  sortUnique(levels);

  const auto pair = [&](Side& left, const Side* right, double y) {
    if (left.partner == right) return;
    if (const Side* old = left.partner) {
      cap.fill.push_back({at(left, left.since), at(*old, left.since), at(*old, y), at(left, y)});
    }
    left.partner = right;
    left.since = y;
  };
  std::vector<Side*> active;
  auto next = sides.begin();
  for (std::size_t level = 0; level < levels.size(); ++level) {
    const double y = levels[level];
    std::erase_if(active, [&](Side* side) {
      if (side->high.y <= y) pair(*side, nullptr, y);
      return side->high.y <= y;
    });
    for (; next != sides.end() && next->low.y <= y; ++next) active.push_back(&*next);
    if (active.empty()) continue;
    const double middle = (y + levels[level + 1]) / 2;
    std::ranges::sort(active, {}, [&](const Side* side) { return side->xAt(middle); });
    for (std::size_t i = 0; i < active.size(); ++i) {
      pair(*active[i], i % 2 == 0 && i + 1 < active.size() ? active[i + 1] : nullptr, y);
    }
  }
  return cap;
}

}  // namespace clashpoint
