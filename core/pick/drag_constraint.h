#pragma once

#include "core/geometry/placement.h"
#include "core/geometry/plane.h"

namespace clashpoint {

/// Turns the rays under a dragging mouse into a motion, by where they meet a plane through the grabbed point.
/// `grab` is the ray at the start of the drag, and directions have unit length.
class DragConstraint {
 public:
  static DragConstraint onPlane(const Ray& grab, const Vec3& point, const Vec3& normal);
  static DragConstraint alongAxis(const Ray& grab, const Vec3& point, const Vec3& axis);
  /// `point` is where the ring about `pivot` was grabbed.
  static DragConstraint aboutAxis(const Ray& grab, const Vec3& point, const Vec3& pivot, const Vec3& axis);

  bool turns() const { return turns_; }
  /// Projects onto the directions in which the drag can shift.
  const Mat3& freedom() const { return freedom_; }

  /// The shift since the start, in whole steps along the world's axes if `step` is not 0. Nothing while the ray
  /// misses the plane or only grazes it, which would fling the part away.
  std::optional<Vec3> shift(const Ray& ray, double step = 0) const;
  /// The angle since the start in radians, in whole steps if `step` is not 0.
  std::optional<double> angle(const Ray& ray, double step = 0) const;
  Placement turn(double radians) const { return Placement::turn(axis_, radians, pivot_); }

 private:
  DragConstraint(const Ray& grab, const Vec3& point, const Vec3& normal, const Mat3& freedom);
  std::optional<Vec3> meet(const Ray& ray) const;

  Plane plane_;
  Mat3 freedom_;
  Vec3 start_;
  /// How much more steeply than this a ray must meet the plane.
  double grazing_;
  bool turns_ = false;
  bool edgeOn_ = false;
  Vec3 pivot_{};
  Vec3 axis_{};
  double radius_ = 0;
};

}  // namespace clashpoint
