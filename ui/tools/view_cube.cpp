#include "ui/tools/view_cube.h"

#include <QPainterPath>

namespace clashpoint {
namespace {

constexpr double kHalfSide = 25;
constexpr double kMargin = 72;
/// Beyond this, a point of a face belongs to an edge or a corner.
constexpr double kRim = 0.58;

Vec3 normalOf(int face) { return axisDirection(face / 2) * (face % 2 ? 1.0 : -1.0); }
Vec3 rightOf(int face) { return face >= 4 ? Vec3(1, 0, 0) : cross(Vec3(0, 0, 1), normalOf(face)); }
Vec3 downOf(int face) { return cross(rightOf(face), normalOf(face)); }

double zoneOf(double coordinate) { return std::abs(coordinate) < kRim ? 0 : std::copysign(1.0, coordinate); }

}  // namespace

QPointF ViewCube::project(const Vec3& point) const {
  const ViewCamera& camera = view_.camera();
  return {camera.size.x - kMargin + kHalfSide * dot(point, camera.right()),
          kMargin - kHalfSide * dot(point, camera.up())};
}

std::optional<QTransform> ViewCube::faceTransform(int face) const {
  if (dot(normalOf(face), view_.camera().forward()) > -0.02) return std::nullopt;
  const QPointF centre = project(normalOf(face));
  const QPointF right = project(normalOf(face) + rightOf(face)) - centre;
  const QPointF down = project(normalOf(face) + downOf(face)) - centre;
  return QTransform(right.x(), right.y(), down.x(), down.y(), centre.x(), centre.y());
}

bool ViewCube::hover(const Mouse& mouse) {
  lit_.reset();
  for (int face = 0; face < 6 && view_.scene().partCount() > 0; ++face) {
    const std::optional<QTransform> transform = faceTransform(face);
    if (!transform) continue;
    const QPointF on = transform->inverted().map(toPoint(mouse.at));
    if (std::abs(on.x()) > 1 || std::abs(on.y()) > 1) continue;
    lit_ = normalOf(face) + rightOf(face) * zoneOf(on.x()) + downOf(face) * zoneOf(on.y());
  }
  return lit_.has_value();
}

bool ViewCube::click(const Mouse& mouse) {
  if (hover(mouse)) view_.turnTo(-*lit_);
  return lit_.has_value();
}

void ViewCube::paintAxes(QPainter& painter, bool inFront) const {
  const Vec3 forward = view_.camera().forward();
  const Vec3 corner(-1.12);
  for (int axis = 0; axis < 3; ++axis) {
    const bool seen = forward[(axis + 1) % 3] > -0.02 || forward[(axis + 2) % 3] > -0.02;
    if (seen != inFront || std::abs(forward[axis]) > 0.97) continue;
    const QLineF line(project(corner), project(corner + axisDirection(axis) * 2.75));
    painter.setPen(QPen(axisColour(axis), 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(line);
    const QPointF beyond = line.pointAt(1 + 8 / line.length());
    painter.drawText(QRectF(beyond - QPointF(8, 8), QSizeF(16, 16)), Qt::AlignCenter, axisLetter(axis));
  }
}

void ViewCube::paint(Sketch& sketch) {
  if (view_.scene().partCount() == 0) return;
  const std::array names{tr("Left"), tr("Right"), tr("Front"), tr("Back"), tr("Bottom"), tr("Top")};
  QPainter& painter = sketch.painter;
  painter.save();
  const QFont font = boldFont(painter.font(), 11);
  painter.setFont(font);
  paintAxes(painter, false);
  for (int face = 0; face < 6; ++face) {
    const std::optional<QTransform> transform = faceTransform(face);
    if (!transform) continue;
    const double facing = -dot(normalOf(face), sketch.camera.forward());
    painter.setPen(QPen(faded(sketch.colours.mutedText, 0.7), 1));
    painter.setBrush(sketch.colours.panel.darker(static_cast<int>(112 - 12 * facing)));
    painter.drawPolygon(transform->map(QPolygonF(QRectF(-1, -1, 2, 2))));
    if (lit_ && dot(*lit_, normalOf(face)) > 0) {
      const auto span = [&](const Vec3& along) {
        const double zone = dot(*lit_, along);
        return zone == 0 ? QPointF(-kRim, kRim) : QPointF(zone * kRim, zone);
      };
      const QPointF across = span(rightOf(face));
      const QPointF down = span(downOf(face));
      painter.setPen(Qt::NoPen);
      painter.setBrush(faded(sketch.colours.accent, 0.45));
      painter.drawPolygon(
          transform->map(QPolygonF(QRectF(QPointF(across.x(), down.x()), QPointF(across.y(), down.y())))));
    }
    QPainterPath text;
    text.addText(-QFontMetricsF(font).horizontalAdvance(names[face]) / 2, 4, font, names[face]);
    painter.fillPath((QTransform::fromScale(1 / kHalfSide, 1 / kHalfSide) * *transform).map(text),
                     sketch.colours.mutedText);
  }
  paintAxes(painter, true);
  painter.restore();
}

}  // namespace clashpoint
