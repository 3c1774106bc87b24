#pragma once

#include "ui/tools/tool.h"

namespace clashpoint {

/// The cube in the top right corner, with the world's axes along its edges. A click on a face, an edge or a corner
/// looks from there.
class ViewCube : public Tool {
  Q_OBJECT

 public:
  using Tool::Tool;

  bool hover(const Mouse& mouse) override;
  void leave() override { lit_.reset(); }
  bool click(const Mouse& mouse) override;
  void paint(Sketch& sketch) override;
  QString hint() const override { return tr("Click a face, an edge or a corner to look from there"); }
  Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }

  /// Where a point of the cube from -1 to 1 is drawn.
  QPointF project(const Vec3& point) const;

 private:
  /// From a square from -1 to 1 onto the face, upright; nothing if the face is turned away.
  std::optional<QTransform> faceTransform(int face) const;
  void paintAxes(QPainter& painter, bool inFront) const;

  /// Each coordinate is -1, 0 or 1.
  std::optional<Vec3> lit_;
};

}  // namespace clashpoint
