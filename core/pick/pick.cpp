#include "core/pick/pick.h"

#include "core/geometry/plane.h"
#include "core/geometry/ray_view.h"
#include "core/spatial/part_tree.h"
#include "core/spatial/solid.h"

namespace clashpoint {
namespace {

/// Parts that abut have no vertices in common, so rounding opens hairline cracks between them. This closes them.
constexpr double kHairline = 4e-9;

bool onOrBesideRay(const Triangle& seen) {
  const Box box = bounds(seen);
  if (std::max({box.low.x, box.low.y, -box.high.x, -box.high.y}) > kHairline) return false;
  bool left = false;
  bool right = false;
  for (int i = 0; i < 3; ++i) {
    const Vec3 along = edge(seen, i);
    const double turn = RayView::turn(seen[i], along);
    const double margin = kHairline * (std::abs(along.x) + std::abs(along.y));
    left = left || turn > margin;
    right = right || turn < -margin;
  }
  return !left || !right;
}

std::optional<double> distanceToFace(const RayView& view, const Triangle& face) {
  const Triangle seen = view(face);
  if (!onOrBesideRay(seen)) return std::nullopt;
  const Vec3 normal = areaNormal(face);
  if (normal == Vec3(0)) return std::nullopt;
  const auto distance = intersect(view.ray(), Plane::through(face[0], normalize(normal)));
  if (!distance) return std::nullopt;
  // A ray that skims a face meets its plane far from where it passes the face.
  const Box box = bounds(seen);
  if (box.high.z < 0) return std::nullopt;
  return std::clamp(*distance, box.low.z, box.high.z);
}

}  // namespace

std::optional<Hit> pick(const SceneIndex& index, const Ray& ray, const PickFilter& filter) {
  // The start is kept apart from the ray's origin: their sum would be rounded at survey coordinates.
  const Vec3 advance = ray.direction * filter.from;
  const auto rayIn = [&](const Placement& frame) {
    return Ray{(ray.origin - frame.translation + advance) * frame.rotation, ray.direction * frame.rotation};
  };

  double nearest = filter.to - filter.from;
  std::optional<std::pair<PartId, std::uint32_t>> found;
  const auto visitPart = [&](PartId part) {
    if (filter.accepts && !filter.accepts(part)) return;
    const MeshIndex& mesh = index.meshIndex(part);
    const Ray local = rayIn(mesh.frameUnder(index.placement(part)));
    std::optional<RayView> view;
    mesh.bvh().walk<Order::NearestFirst>(probeOf(local), nearest, [&](std::uint32_t element) {
      if (!view) view.emplace(local);
      const auto distance = distanceToFace(*view, mesh.element(element));
      if (!distance || *distance > nearest || (*distance == nearest && found && *found < std::pair(part, element)))
        return;
      nearest = *distance;
      found = {part, element};
    });
  };
  const Ray inTree{ray.origin - index.tree().origin() + advance, ray.direction};
  index.tree().bvh().walk<Order::NearestFirst>(probeOf(inTree), nearest, visitPart);
  if (!found) return std::nullopt;

  const auto [part, triangle] = *found;
  const MeshIndex& mesh = index.meshIndex(part);
  const Placement frame = mesh.frameUnder(index.placement(part));
  const Vec3 normal = frame.rotation * normalize(areaNormal(mesh.element(triangle)));
  const Vec3 start = rayIn(frame).origin;
  const double distance = filter.from + nearest;
  return Hit{part,
             triangle,
             distance,
             ray.at(distance),
             (dot(normal, ray.direction) > 0 ? -normal : normal) + 0.0,
             mesh.box().contains(start) && mesh.solid().contains(start)};
}

}  // namespace clashpoint
