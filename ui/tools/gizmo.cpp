#include "ui/tools/gizmo.h"

#include <numbers>

namespace clashpoint {
namespace {

using Grip = Gizmo::Handle::Kind;

// In pixels. The middle stays free, so that the part can be grabbed there.
constexpr double kArrowFrom = 22;
constexpr double kArrowTo = 104;
constexpr double kSquareFrom = 26;
constexpr double kSquareTo = 46;
constexpr double kArcRadius = 80;
constexpr double kReach = 7;

}  // namespace

Gizmo::Gizmo(const ViewCamera& camera, const Vec3& centre) : camera_(camera), centre_(centre) {
  for (int axis = 0; axis < 3; ++axis)
    arms_[axis] *= camera.pixelAt(centre) * (camera.sightOf(centre)[axis] > 0.1 ? -1 : 1);
}

std::vector<Gizmo::Handle> Gizmo::handles() const {
  std::vector<Handle> all;
  if (!camera_.project(centre_)) return all;
  for (int axis = 0; axis < 3; ++axis) {
    const double facing = std::abs(camera_.sightOf(centre_)[axis]);
    if (facing > 0.2) all.insert(all.begin(), {{Grip::Plane, axis}, {Grip::Turn, axis}});
    if (facing < 0.96) all.push_back({Grip::Axis, axis});
  }
  return all;
}

std::vector<Vec3> Gizmo::shapeOf(const Handle& handle) const {
  const Vec3& arm = arms_[handle.axis];
  if (handle.kind == Grip::Axis) return {centre_ + arm * kArrowFrom, centre_ + arm * kArrowTo};
  const auto at = [&](double u, double v) {
    return centre_ + arms_[(handle.axis + 1) % 3] * u + arms_[(handle.axis + 2) % 3] * v;
  };
  if (handle.kind == Grip::Plane) {
    return {at(kSquareFrom, kSquareFrom), at(kSquareTo, kSquareFrom), at(kSquareTo, kSquareTo),
            at(kSquareFrom, kSquareTo)};
  }
  std::vector<Vec3> arc;
  for (int degrees = 15; degrees <= 75; degrees += 5) {
    const double angle = degrees * std::numbers::pi / 180;
    arc.push_back(at(kArcRadius * std::cos(angle), kArcRadius * std::sin(angle)));
  }
  return arc;
}

Vec3 Gizmo::gripOf(const Handle& handle) const {
  const std::vector<Vec3> shape = shapeOf(handle);
  return handle.kind == Grip::Turn ? shape[shape.size() / 2] : (shape.front() + shape[shape.size() / 2]) / 2.0;
}

QPolygonF Gizmo::projected(const Handle& handle) const {
  QPolygonF polygon;
  for (const Vec3& point : shapeOf(handle)) polygon << toPoint(camera_.project(point).value_or(Pixel(0)));
  return polygon;
}

std::optional<Gizmo::Handle> Gizmo::handleAt(const Pixel& pixel) const {
  std::optional<Handle> best;
  double nearest = kReach;
  for (const Handle& handle : handles()) {
    const QPolygonF shape = projected(handle);
    if (handle.kind == Grip::Plane && shape.containsPoint(toPoint(pixel), Qt::OddEvenFill)) return handle;
    if (handle.kind == Grip::Plane || distanceTo(shape, pixel) > nearest) continue;
    nearest = distanceTo(shape, pixel);
    best = handle;
  }
  return best;
}

DragConstraint Gizmo::constraintFor(const Handle& handle, const Pixel& grabbed) const {
  const Ray ray = camera_.rayThrough(grabbed);
  const Vec3 axis = axisDirection(handle.axis);
  if (handle.kind == Grip::Turn) return DragConstraint::aboutAxis(ray, gripOf(handle), centre_, axis);
  return (handle.kind == Grip::Axis ? DragConstraint::alongAxis : DragConstraint::onPlane)(ray, gripOf(handle), axis);
}

void Gizmo::paint(Sketch& sketch, const std::optional<Handle>& lit) const {
  QPainter& painter = sketch.painter;
  for (const Handle& handle : handles()) {
    const QColor colour = axisColour(handle.axis);
    const double width = handle == lit ? 4 : 2.5;
    if (handle.kind == Grip::Axis) {
      const std::vector<Vec3> ends = shapeOf(handle);
      sketch.arrow(ends[0], ends[1], colour, width);
      const QLineF shaft(projected(handle)[0], projected(handle)[1]);
      const QPointF beyond = shaft.pointAt(1 + 11 / shaft.length());
      painter.setPen(Qt::NoPen);
      painter.setBrush(colour);
      painter.drawEllipse(beyond, 8, 8);
      painter.setPen(Qt::white);
      painter.drawText(QRectF(beyond - QPointF(8, 8), QSizeF(16, 16)), Qt::AlignCenter, axisLetter(handle.axis));
    } else if (handle.kind == Grip::Plane) {
      painter.setPen(QPen(faded(Qt::white, 0.9), 1));
      painter.setBrush(faded(colour, handle == lit ? 1 : 0.6));
      painter.drawPolygon(projected(handle));
    } else {
      for (const QPen& pen : {QPen(faded(Qt::white, 0.8), width + 2, Qt::SolidLine, Qt::RoundCap),
                              QPen(colour, width, Qt::SolidLine, Qt::RoundCap)}) {
        painter.setPen(pen);
        painter.drawPolyline(projected(handle));
      }
    }
  }
}

}  // namespace clashpoint
