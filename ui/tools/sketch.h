#pragma once

#include <QPainter>

#include "core/pick/snap.h"
#include "ui/document/appearance.h"

namespace clashpoint {

inline QPointF toPoint(const Pixel& pixel) { return {pixel.x, pixel.y}; }
inline Pixel toPixel(const QPointF& point) { return {point.x(), point.y()}; }

/// To the nearest point of an open line.
double distanceTo(const QPolygonF& line, const Pixel& pixel);

QFont boldFont(QFont font, int pixels);
QColor faded(QColor colour, double opacity);
/// For X, Y and Z. They always come with their letters, for those who cannot tell them apart.
QColor axisColour(int axis);
inline QChar axisLetter(int axis) { return QLatin1Char("XYZ"[axis]); }
inline Vec3 axisDirection(int axis) { return Mat3(1)[axis]; }

/// Draws things of the world over the picture, so that they are seen through the parts. Text is always plain.
class Sketch {
 public:
  using Line = std::array<Vec3, 2>;

  Sketch(QPainter& target, const ViewCamera& seenBy, const ThemeColours& theme);
  Sketch(const Sketch&) = delete;
  Sketch& operator=(const Sketch&) = delete;
  /// Draws the labels, last of all so that no line crosses them.
  ~Sketch();

  QPainter& painter;
  const ViewCamera& camera;
  const ThemeColours& colours;

  void lines(std::span<const Line> lines, const QPen& pen);
  void line(const Vec3& from, const Vec3& to, const QPen& pen) { lines(std::array<Line, 1>{Line{from, to}}, pen); }
  void loop(std::span<const Vec3> corners, const QPen& pen);
  void arrow(const Vec3& from, const Vec3& to, const QColor& colour, double width = 2.5);
  void dot(const Vec3& point, const QColor& colour, double radius = 4);
  /// A line between two dots, with its text beside it.
  void dimension(const Vec3& from, const Vec3& to, const QString& text, const QColor& colour);
  /// A square for a corner, a triangle for a midpoint, a diamond for an edge and a disc lying on a face.
  void snapMark(const Snap& snap);

  /// Beside the point, where it covers no earlier label.
  void label(const Vec3& point, const QString& text, const QColor& colour);
  /// The next line of the notice at the top of the view.
  void notice(const QString& text, const QColor& colour);

 private:
  struct Label {
    QRectF box;
    QString text;
    QColor colour;
  };

  QRectF boxFor(const QString& text) const;

  Region seen_;
  std::vector<Label> labels_;
  double noticeTop_ = 12;
};

}  // namespace clashpoint
