#include "core/pick/drag_constraint.h"

namespace clashpoint {
namespace {

/// A plane that is seen at a smaller sine than this is too thin on the screen to drag on.
constexpr double kEdgeOn = 0.12;

double rounded(double value, double step) { return step > 0 ? std::round(value / step) * step : value; }

bool seenEdgeOn(const Ray& ray, const Vec3& normal) { return std::abs(dot(ray.direction, normal)) < kEdgeOn; }

}  // namespace

DragConstraint::DragConstraint(const Ray& grab, const Vec3& point, const Vec3& normal, const Mat3& freedom)
    : plane_(Plane::through(point, normal)),
      freedom_(freedom),
      start_(grab.at(intersect(grab, plane_).value_or(distance(grab.origin, point)))),
      // In perspective, this keeps the part within five times its first distance.
      grazing_(std::abs(dot(grab.direction, normal)) / 5) {}

DragConstraint DragConstraint::onPlane(const Ray& grab, const Vec3& point, const Vec3& normal) {
  if (seenEdgeOn(grab, normal)) return alongAxis(grab, point, normalize(cross(normal, grab.direction)));
  return {grab, point, normal, Mat3(1) - outerProduct(normal, normal)};
}

DragConstraint DragConstraint::alongAxis(const Ray& grab, const Vec3& point, const Vec3& axis) {
  const Vec3 facing = grab.direction - dot(grab.direction, axis) * axis;
  return {grab, point, length(facing) < kEdgeOn ? grab.direction : normalize(facing), outerProduct(axis, axis)};
}

DragConstraint DragConstraint::aboutAxis(const Ray& grab, const Vec3& point, const Vec3& pivot, const Vec3& axis) {
  const bool edgeOn = seenEdgeOn(grab, axis);
  DragConstraint constraint(grab, point, edgeOn ? grab.direction : axis, Mat3(0));
  constraint.turns_ = true;
  constraint.edgeOn_ = edgeOn;
  constraint.pivot_ = pivot;
  constraint.axis_ = axis;
  constraint.radius_ = distance(point, pivot);
  return constraint;
}

std::optional<Vec3> DragConstraint::meet(const Ray& ray) const {
  const std::optional<double> along = intersect(ray, plane_);
  if (!along || std::abs(dot(ray.direction, plane_.normal)) < grazing_) return std::nullopt;
  return ray.at(*along);
}

std::optional<Vec3> DragConstraint::shift(const Ray& ray, double step) const {
  const std::optional<Vec3> point = meet(ray);
  if (!point) return std::nullopt;
  const Vec3 free = freedom_ * (*point - start_);
  return Vec3(rounded(free.x, step), rounded(free.y, step), rounded(free.z, step));
}

std::optional<double> DragConstraint::angle(const Ray& ray, double step) const {
  const std::optional<Vec3> point = meet(ray);
  if (!point) return std::nullopt;
  // A ring seen edge-on is rolled by its near side.
  if (edgeOn_) return rounded(dot(*point - start_, cross(plane_.normal, axis_)) / radius_, step);
  const Vec3 from = start_ - pivot_;
  const Vec3 to = *point - pivot_;
  return rounded(std::atan2(dot(cross(from, to), axis_), dot(from, to)), step);
}

}  // namespace clashpoint
