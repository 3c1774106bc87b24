#include "core/pick/region.h"

#include "core/geometry/polygon.h"

namespace clashpoint {
namespace {

bool liesIn(const Mesh& mesh, const Region& region) {
  return std::ranges::all_of(
      mesh.vertices, [&](const Vec3& vertex) { return containment(region, {vertex, vertex}) == Containment::Inside; });
}

bool reachesInto(const Mesh& mesh, const Region& region) {
  std::vector<Vec3> polygon;
  const auto reaches = [&](const auto& corners) {
    polygon.clear();
    for (const std::uint32_t corner : corners) polygon.push_back(mesh.vertices[corner]);
    clip(polygon, region);
    return !polygon.empty();
  };
  return std::ranges::any_of(mesh.triangles, reaches) || std::ranges::any_of(mesh.segments, reaches);
}

}  // namespace

Containment containment(std::span<const Plane> region, const Box& box) {
  if (box.empty()) return Containment::Outside;
  const Vec3 centre = box.centre();
  const Vec3 half = box.size() * 0.5;
  Containment result = Containment::Inside;
  for (const Plane& plane : region) {
    const double height = plane.height(centre);
    const double reach = dot(abs(plane.normal), half);
    if (height < -reach) return Containment::Outside;
    if (height < reach) result = Containment::Partly;
  }
  return result;
}

Region inFrameOf(const Placement& placement, std::span<const Plane> region) {
  Region local;
  for (const Plane& plane : region) {
    local.push_back({transpose(placement.rotation) * plane.normal, plane.height(placement.translation)});
  }
  return local;
}

void clip(std::vector<Vec3>& polygon, std::span<const Plane> region) {
  Polygon kept(polygon);
  Polygon dropped;
  for (const Plane& plane : region) kept.split({-plane.normal, -plane.offset}, dropped);
  polygon.assign(kept.corners().begin(), kept.corners().end());
}

std::vector<PartId> partsIn(const SceneIndex& index, std::span<const Plane> region, bool wholly,
                            const std::function<bool(PartId)>& accepts) {
  std::vector<PartId> found;
  for (PartId part = 0; part < index.scene().partCount(); ++part) {
    const Containment covered = containment(region, index.bounds(part));
    if (covered == Containment::Outside || !accepts(part)) continue;
    const auto test = wholly ? liesIn : reachesInto;
    if (covered == Containment::Inside || test(index.scene().meshOf(part), inFrameOf(index.placement(part), region))) {
      found.push_back(part);
    }
  }
  return found;
}

Box boundsOf(const SceneIndex& index, std::span<const PartId> parts) {
  Box all;
  for (const PartId part : parts) all.add(index.bounds(part));
  return all;
}

std::array<Vec3, 8> cornersOf(const Box& box) {
  std::array<Vec3, 8> corners{};
  for (int corner = 0; corner < 8; ++corner) {
    for (int axis = 0; axis < 3; ++axis) corners[corner][axis] = (corner >> axis & 1 ? box.high : box.low)[axis];
  }
  return corners;
}

}  // namespace clashpoint
