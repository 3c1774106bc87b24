#include "core/scene/mesh.h"

#include <bit>

namespace clashpoint {
namespace {

constexpr std::uint32_t kUnset = ~0U;

/// Numbers the distinct points of a list in the order in which they are first asked for.
class DistinctPoints {
 public:
  explicit DistinctPoints(const std::vector<Vec3>& source)
      : source_(source), numbers_(source.size(), kUnset), slots_(std::bit_ceil(2 * source.size() + 1), kUnset) {}

  std::uint32_t numberOf(std::uint32_t index) {
    if (numbers_[index] != kUnset) return numbers_[index];
    const Vec3 point = source_[index] + 0.0;  // turns -0 into 0
    std::size_t slot = hash(point) & (slots_.size() - 1);
    while (slots_[slot] != kUnset && points[slots_[slot]] != point) slot = (slot + 1) & (slots_.size() - 1);
    if (slots_[slot] == kUnset) {
      slots_[slot] = static_cast<std::uint32_t>(points.size());
      points.push_back(point);
    }
    return numbers_[index] = slots_[slot];
  }

  std::vector<Vec3> points;

 private:
  static std::uint64_t hash(const Vec3& point) {
    std::uint64_t mixed = 0;
    for (int axis = 0; axis < 3; ++axis) {
      mixed ^= std::bit_cast<std::uint64_t>(point[axis]);
      mixed = (mixed ^ (mixed >> 32)) * 0x9E3779B97F4A7C15ULL;
    }
    return mixed ^ (mixed >> 32);
  }

  const std::vector<Vec3>& source_;
  std::vector<std::uint32_t> numbers_;
  std::vector<std::uint32_t> slots_;
};

void dropCollapsedElements(Mesh& mesh) {
  const auto same = [&](std::uint32_t a, std::uint32_t b) { return mesh.vertices[a] == mesh.vertices[b]; };
  std::erase_if(mesh.segments, [&](const auto& ends) { return same(ends[0], ends[1]); });

  std::uint32_t kept = 0;
  auto run = mesh.colours.begin();
  for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
    for (; run != mesh.colours.end() && run->firstTriangle <= i; ++run) run->firstTriangle = kept;
    const auto [a, b, c] = mesh.triangles[i];
    if (!same(a, b) && !same(b, c) && !same(c, a)) mesh.triangles[kept++] = {a, b, c};
  }
  for (; run != mesh.colours.end(); ++run) run->firstTriangle = kept;
  mesh.triangles.resize(kept);
}

}  // namespace

Colour Mesh::colourOf(std::uint32_t triangle) const {
  const auto after = std::ranges::upper_bound(colours, triangle, {}, &ColourRun::firstTriangle);
  return after == colours.begin() ? Colour{} : std::prev(after)->colour;
}

Box bounds(const Mesh& mesh) {
  Box box;
  for (const Vec3& vertex : mesh.vertices) box.add(vertex);
  return box;
}

Vec3 weld(Mesh& mesh) {
  dropCollapsedElements(mesh);
  DistinctPoints distinct(mesh.vertices);
  for (auto& triangle : mesh.triangles) {
    for (std::uint32_t& corner : triangle) corner = distinct.numberOf(corner);
  }
  for (auto& segment : mesh.segments) {
    for (std::uint32_t& end : segment) end = distinct.numberOf(end);
  }
  mesh.vertices = std::move(distinct.points);
  if (mesh.empty()) return Vec3(0);

  const Vec3 centre = bounds(mesh).centre();
  for (Vec3& vertex : mesh.vertices) vertex -= centre;
  return centre;
}

}  // namespace clashpoint
