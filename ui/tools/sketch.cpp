#include "ui/tools/sketch.h"

#include <numbers>

namespace clashpoint {

double distanceTo(const QPolygonF& line, const Pixel& pixel) {
  double nearest = kInfinity;
  for (int i = 1; i < line.size(); ++i) {
    const Pixel from = toPixel(line[i - 1]);
    const Pixel run = toPixel(line[i]) - from;
    const double share = std::clamp(dot(pixel - from, run) / (dot(run, run) + 1e-9), 0.0, 1.0);
    nearest = std::min(nearest, distance(pixel, from + run * share));
  }
  return nearest;
}

QFont boldFont(QFont font, int pixels) {
  font.setPixelSize(pixels);
  font.setBold(true);
  return font;
}

QColor faded(QColor colour, double opacity) {
  colour.setAlphaF(static_cast<float>(opacity));
  return colour;
}

QColor axisColour(int axis) { return std::array<QRgb, 3>{0xe0457b, 0x1faa6b, 0x3d7eff}[axis]; }

Sketch::Sketch(QPainter& target, const ViewCamera& seenBy, const ThemeColours& theme)
    : painter(target), camera(seenBy), colours(theme), seen_(camera.regionBetween(Pixel(-20), camera.size + 20.0)) {
  painter.setRenderHint(QPainter::Antialiasing);
  // Handles and dimensions may stand in front of the scene, so only what is behind the eye is cut off.
  seen_.front() = Plane::through(camera.eye() + camera.forward() * (camera.distance / 500), camera.forward());
  if (camera.orthographic) seen_.erase(seen_.begin());
}

void Sketch::lines(std::span<const Line> lines, const QPen& pen) {
  QList<QLineF> projected;
  std::vector<Vec3> ends;
  for (const Line& line : lines) {
    ends.assign(line.begin(), line.end());
    clip(ends, seen_);
    if (ends.size() != 2) continue;
    const auto from = camera.project(ends[0]);
    const auto to = camera.project(ends[1]);
    if (from && to) projected.emplace_back(toPoint(*from), toPoint(*to));
  }
  // Qt draws hairlines many times faster than wide ones.
  constexpr int kMostWide = 1500;
  const bool wide = projected.size() <= kMostWide;
  painter.setPen(wide ? pen : QPen(pen.color(), 0));
  const double spread = wide ? 0 : (pen.widthF() - 1) / 3;
  for (const QLineF& line : projected) {
    painter.drawLine(line.translated(spread, spread));
    if (!wide) painter.drawLine(line.translated(-spread, -spread));
  }
}

void Sketch::loop(std::span<const Vec3> corners, const QPen& pen) {
  for (std::size_t i = 0; i < corners.size(); ++i) line(corners[i], corners[(i + 1) % corners.size()], pen);
}

void Sketch::arrow(const Vec3& from, const Vec3& to, const QColor& colour, double width) {
  const auto tail = camera.project(from);
  const auto tip = camera.project(to);
  if (!tail || !tip || distance(*tail, *tip) < 1 || containment(seen_, {to, to}) == Containment::Outside) {
    return line(from, to, QPen(colour, width));
  }
  const Pixel along = normalize(*tip - *tail) * (5 + 3 * width);
  const Pixel across = Pixel(-along.y, along.x) * 0.42;
  const QPolygonF head{toPoint(*tip), toPoint(*tip - along + across), toPoint(*tip - along - across)};
  const Vec3 neck = mix(to, from, std::min(1.0, 0.8 * length(along) / distance(*tail, *tip)));
  line(from, neck, QPen(faded(Qt::white, 0.8), width + 2, Qt::SolidLine, Qt::RoundCap));
  painter.setPen(QPen(faded(Qt::white, 0.8), 1));
  painter.setBrush(colour);
  painter.drawPolygon(head);
  line(from, neck, QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
}

void Sketch::dot(const Vec3& point, const QColor& colour, double radius) {
  if (containment(seen_, {point, point}) == Containment::Outside) return;
  painter.setPen(QPen(Qt::white, 1.5));
  painter.setBrush(colour);
  painter.drawEllipse(toPoint(*camera.project(point)), radius, radius);
}

void Sketch::dimension(const Vec3& from, const Vec3& to, const QString& text, const QColor& colour) {
  line(from, to, QPen(faded(Qt::white, 0.85), 4));
  line(from, to, QPen(colour, 2));
  dot(from, colour, 3.5);
  dot(to, colour, 3.5);
  std::vector<Vec3> ends{from, to};
  clip(ends, seen_);
  if (ends.size() == 2) label((ends[0] + ends[1]) / 2.0, text, colour);
}

void Sketch::snapMark(const Snap& snap) {
  const auto pixel = camera.project(snap.point);
  if (!pixel) return;
  QPolygonF shape;
  if (snap.kind == SnapKind::Face) {
    constexpr int kSides = 20;
    const Vec3 radius = perpendicular(snap.normal) * (8 * camera.pixelAt(snap.point));
    for (int side = 0; side < kSides; ++side) {
      const Vec3 spoke = Placement::turn(snap.normal, 2 * std::numbers::pi * side / kSides) * radius;
      shape << toPoint(camera.project(snap.point + spoke).value_or(*pixel) - *pixel);
    }
  }
  if (snap.kind == SnapKind::Corner) shape = {{-5, -5}, {5, -5}, {5, 5}, {-5, 5}};
  if (snap.kind == SnapKind::Midpoint) shape = {{0, -7}, {6.5, 4.5}, {-6.5, 4.5}};
  if (snap.kind == SnapKind::Edge) shape = {{0, -6}, {6, 0}, {0, 6}, {-6, 0}};
  painter.setPen(QPen(Qt::white, 1.5));
  painter.setBrush(faded(colours.accent, snap.kind == SnapKind::Face ? 0.45 : 1));
  painter.drawPolygon(shape.translated(toPoint(*pixel)));
}

QRectF Sketch::boxFor(const QString& text) const {
  const QSizeF size = painter.fontMetrics().size(0, text);
  return {0, 0, std::min(size.width(), camera.size.x * 0.6) + 16, size.height() + 6};
}

Sketch::~Sketch() {
  for (const auto& [box, text, colour] : labels_) {
    painter.setPen(QPen(colour, 1));
    painter.setBrush(faded(colours.panel, 0.94));
    painter.drawRoundedRect(QRectF(box.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    painter.setPen(colours.text);
    painter.drawText(box, Qt::AlignCenter, painter.fontMetrics().elidedText(text, Qt::ElideMiddle, box.width() - 12));
  }
}

void Sketch::label(const Vec3& point, const QString& text, const QColor& colour) {
  if (containment(seen_, {point, point}) == Containment::Outside) return;
  const Pixel at = *camera.project(point);
  QRectF box = boxFor(text);
  box.moveBottomLeft(toPoint(at + Pixel(10, -8)));
  if (box.right() > camera.size.x) box.moveRight(at.x - 10);
  for (int tries = 0; tries < 3; ++tries, box.translate(0, box.height() + 3)) {
    if (std::ranges::none_of(labels_, [&](const Label& other) { return other.box.intersects(box); })) {
      return labels_.push_back({box, text, colour});
    }
  }
}

void Sketch::notice(const QString& text, const QColor& colour) {
  QRectF box = boxFor(text);
  box.moveTopLeft({(camera.size.x - box.width()) / 2, noticeTop_});
  noticeTop_ += box.height() + 4;
  labels_.push_back({box, text, colour});
}

}  // namespace clashpoint
