#include "core/pick/view_camera.h"

#include <numbers>

namespace clashpoint {
namespace {

constexpr double kQuarterTurn = std::numbers::pi / 2;
constexpr double kClosest = 0.1_mm;
constexpr double kFurthest = 1e8;
constexpr double kFilled = 0.88;

double halfDepthOf(const Box& box, const Vec3& forward) { return dot(abs(forward), box.size()) / 2; }

}  // namespace

Vec3 ViewCamera::forward() const {
  return {-std::sin(heading) * std::cos(pitch), std::cos(heading) * std::cos(pitch), std::sin(pitch)};
}

Vec3 ViewCamera::right() const { return {std::cos(heading), std::sin(heading), 0}; }

double ViewCamera::nearDepth() const {
  const double least = distance / 50;
  if (world.empty()) return least;
  const double front = depthOf(world.centre()) - halfDepthOf(world, forward()) - distance / 10;
  return orthographic ? front : std::max(least, front / 2);
}

double ViewCamera::farDepth() const {
  const double back = world.empty() ? 0 : depthOf(world.centre()) + halfDepthOf(world, forward());
  return std::max(back, nearDepth()) + distance;
}

Vec3 ViewCamera::pointAt(const Pixel& pixel, double depth) const {
  const Pixel off = (pixel - size / 2.0) * pixelAt(depth);
  return target + ((depth - distance) * forward() + off.x * right() - off.y * up());
}

Ray ViewCamera::rayThrough(const Pixel& pixel) const {
  const Pixel off = orthographic ? Pixel(0) : (pixel - size / 2.0) * pixelAt(1.0);
  return {pointAt(pixel, nearDepth()), normalize(forward() + off.x * right() - off.y * up())};
}

std::optional<Pixel> ViewCamera::project(const Vec3& point, const Mat3& ownAxes) const {
  const Vec3 offset = (point - target) * ownAxes;
  const double depth = distance + offset.z;
  if (!orthographic && depth < distance / 1000) return std::nullopt;
  return size / 2.0 + Pixel(offset.x, -offset.y) / pixelAt(depth);
}

Region ViewCamera::regionBetween(const Pixel& one, const Pixel& other) const {
  const Ray topLeft = rayThrough(min(one, other));
  const Ray bottomRight = rayThrough(max(one, other));
  return {Plane::through(topLeft.origin, forward()),
          Plane::through(topLeft.origin, normalize(cross(topLeft.direction, up()))),
          Plane::through(topLeft.origin, normalize(cross(topLeft.direction, right()))),
          Plane::through(bottomRight.origin, normalize(cross(up(), bottomRight.direction))),
          Plane::through(bottomRight.origin, normalize(cross(right(), bottomRight.direction)))};
}

void ViewCamera::orbit(const Vec3& pivot, double turn, double tilt) {
  tilt = std::clamp(pitch + tilt, -kQuarterTurn, kQuarterTurn) - pitch;
  const Placement swing = Placement::turn({0, 0, 1}, turn) * Placement::turn(right(), tilt);
  target = pivot + swing * (target - pivot);
  heading += turn;
  pitch += tilt;
}

void ViewCamera::pan(const Vec3& grabbed, const Pixel& to) { target += grabbed - pointAt(to, depthOf(grabbed)); }

void ViewCamera::zoom(const Vec3& anchor, double factor) {
  // The target goes to the anchor's depth, so that the near plane follows what the user is looking at.
  const double depth = depthOf(anchor);
  if (orthographic || depth > 0) target += (depth - distance) * forward();
  if (!orthographic && depth > 0) distance = depth;
  factor = std::clamp(distance * factor, kClosest, kFurthest) / distance;
  target = anchor + (target - anchor) * factor;
  distance *= factor;
}

void ViewCamera::lookAlong(const Vec3& direction) {
  const double level = std::hypot(direction.x, direction.y);
  heading = level > 0 ? std::atan2(-direction.x, direction.y) : 0;
  pitch = std::atan2(direction.z, level);
}

void ViewCamera::fit(const Box& box) {
  if (box.empty()) return;
  target = box.centre();
  distance = kClosest;
  for (const Vec3& corner : cornersOf(box)) {
    const Vec3 off = corner - target;
    const double across = std::max(std::abs(dot(off, up())), std::abs(dot(off, right())) * size.y / size.x);
    distance = std::max(distance, across / (kHalfHeight * kFilled) - (orthographic ? 0 : dot(off, forward())));
  }
}

void ViewCamera::fit(const SceneIndex& index, const std::function<bool(PartId)>& accepts) {
  // Each of the view's four sides is pushed in until it touches a part.
  const Pixel slope = kHalfHeight * kFilled * Pixel(size.x / size.y, 1);
  const std::array across{right(), up()};
  std::array<Vec3, 4> sides{};
  for (int side = 0; side < 4; ++side) {
    sides[side] = across[side / 2] * (side % 2 ? 1.0 : -1.0) - forward() * (orthographic ? 0 : slope[side / 2]);
  }
  std::array reach{-kInfinity, -kInfinity, -kInfinity, -kInfinity};
  Box all;
  for (PartId part = 0; part < index.scene().partCount(); ++part) {
    if (!accepts(part)) continue;
    const Box& box = index.bounds(part);
    all.add(box);
    for (int side = 0; side < 4; ++side) {
      reach[side] = std::max(reach[side], dot(box.centre(), sides[side]) + halfDepthOf(box, sides[side]));
    }
  }
  if (all.empty()) return;
  const double middle = dot(all.centre(), forward());
  target = forward() * middle;
  distance = kClosest;
  for (int axis = 0; axis < 2; ++axis) {
    target += across[axis] * ((reach[2 * axis + 1] - reach[2 * axis]) / 2);
    distance =
        std::max(distance, (reach[2 * axis + 1] + reach[2 * axis]) / (2 * slope[axis]) + (orthographic ? 0 : middle));
  }
}

ViewCamera between(const ViewCamera& from, const ViewCamera& to, double share) {
  if (share >= 1) return to;
  ViewCamera camera = to;
  camera.distance = from.distance * std::pow(to.distance / from.distance, share);
  // On a long zoom the target keeps pace with the distance, so that the goal stays in sight.
  const bool zooms = std::abs(std::log(to.distance / from.distance)) > 1;
  camera.target =
      mix(from.target, to.target, zooms ? (camera.distance - from.distance) / (to.distance - from.distance) : share);
  camera.heading = from.heading + share * std::remainder(to.heading - from.heading, 4 * kQuarterTurn);
  camera.pitch = std::lerp(from.pitch, to.pitch, share);
  return camera;
}

}  // namespace clashpoint
