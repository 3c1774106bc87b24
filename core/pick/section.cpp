#include "core/pick/section.h"

namespace clashpoint {
namespace {

constexpr double kThinnest = 0.1_mm;

double& endOf(Box& box, int face) { return (face % 2 ? box.high : box.low)[face / 2]; }

}  // namespace

Section Section::boxAround(const Box& box) {
  Section section{Placement::shift(box.centre()), {-box.size() / 2.0, box.size() / 2.0}};
  section.cuts.fill(true);
  return section;
}

Section Section::planeThrough(const Vec3& point, const Vec3& outward, const Box& around) {
  Section section{.frame = Placement::shift(point), .heldAtOrigin = true};
  // The world's own axes serve if they can, so that the plane's place is a coordinate.
  int face = 0;
  while (face < kFaces && dot(section.outward(face), outward) < 1 - 1e-9) ++face;
  if (face == kFaces) {
    const Vec3 side = normalize(cross(Vec3(0, 0, 1), outward));
    section.frame.rotation = Mat3(side, cross(outward, side), outward);
    face = kFaces - 1;
  }
  section.extent = inverse(section.frame) * around;
  section.cuts[face] = true;
  endOf(section.extent, face) = 0;
  section.push(face, 0);
  return section;
}

Region Section::kept() const {
  Region region;
  for (int face = 0; face < kFaces; ++face) {
    if (cuts[face]) region.push_back(Plane::through(centreOf(face), -outward(face)));
  }
  return region;
}

Vec3 Section::centreOf(int face) const {
  Box flat = extent;
  endOf(flat, face ^ 1) = endOf(flat, face);
  return frame * flat.centre();
}

std::array<Vec3, 4> Section::outlineOf(int face) const {
  const auto half = [&](int axis) { return frame.rotation[axis % 3] * (extent.size()[axis % 3] / 2); };
  const Vec3 centre = centreOf(face);
  const Vec3 u = half(face / 2 + 1);
  const Vec3 v = half(face / 2 + 2);
  return {centre - u - v, centre + u - v, centre + u + v, centre - u + v};
}

void Section::push(int face, double by) {
  const double sign = face % 2 ? 1 : -1;
  endOf(extent, face) += sign * by;
  const double lacking = std::max(0.0, kThinnest - extent.size()[face / 2]);
  if (cuts[face ^ 1]) {
    endOf(extent, face) += sign * lacking;
  } else {
    endOf(extent, face ^ 1) -= sign * lacking;
  }
}

void Section::round(int face, double step) { push(face, -std::remainder(dot(centreOf(face), outward(face)), step)); }

void Section::flip(int face, const Box& around) {
  Box whole = inverse(frame) * around;
  endOf(extent, face ^ 1) = endOf(extent, face);
  endOf(extent, face) = endOf(whole, face);
  std::swap(cuts[face], cuts[face ^ 1]);
  push(face ^ 1, 0);
}

std::optional<Hit> pickThrough(const SceneIndex& index, const Ray& ray, std::span<const Plane> kept,
                               const std::function<bool(PartId)>& accepts) {
  PickFilter filter{accepts};
  const Plane* entry = nullptr;
  for (const Plane& plane : kept) {
    const std::optional<double> crossing = intersect(ray, plane);
    if (plane.height(ray.origin) >= 0) {
      if (crossing && dot(plane.normal, ray.direction) < 0) filter.to = std::min(filter.to, *crossing);
    } else if (!crossing) {
      return std::nullopt;
    } else if (*crossing > filter.from) {
      filter.from = *crossing;
      entry = &plane;
    }
  }
  if (filter.from > filter.to) return std::nullopt;
  if (!entry) return pick(index, ray, filter);

  // Where caps overlap, the smallest part's is drawn on top.
  const Vec3 point = ray.at(filter.from);
  std::vector<PartId> around = index.partsMeeting({point, point});
  std::ranges::stable_sort(around, {}, [&](PartId part) { return squaredLength(index.bounds(part).size()); });
  for (const PartId part : around) {
    if (accepts && !accepts(part)) continue;
    const auto exit = pick(index, ray, {[part](PartId other) { return other == part; }, filter.from});
    if (exit && exit->fromInside) return Hit{part, kNoIndex, filter.from, point, -entry->normal, true};
  }
  return pick(index, ray, filter);
}

}  // namespace clashpoint
