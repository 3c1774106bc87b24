#pragma once

#include "core/pick/drag_constraint.h"
#include "ui/tools/pointing_tool.h"

namespace clashpoint {

/// A click on a face cuts the scene parallel to it.
class SectionTool : public PointingTool {
  Q_OBJECT

 public:
  using PointingTool::PointingTool;

  bool click(const Mouse& mouse) override;
  QString hint() const override;

  /// Adds or removes a plane across one of the section's axes. A new one goes through the middle of the view.
  void setPlane(int axis, bool on);
  void flip(int axis);
  /// Boxes the chosen clash, else the selection, else the middle of the scene.
  void box();

 protected:
  bool snaps() const override { return false; }
};

/// The outline of the section, with a handle on each face that cuts. It works alongside the other tools.
class SectionHandles : public Tool {
  Q_OBJECT

 public:
  using Tool::Tool;

  bool hover(const Mouse& mouse) override;
  void leave() override { lit_.reset(); }
  bool start(const Mouse& mouse) override;
  void drag(const Mouse& mouse) override;
  void finish() override { constraint_.reset(); }
  void abort() override;
  void paint(Sketch& sketch) override;
  QString hint() const override { return tr("Drag to move the cut · Esc: put back"); }
  Qt::CursorShape cursor() const override { return Qt::SizeAllCursor; }

  /// Its usual place on the face or, when that is out of sight, its point nearest to what the camera looks at.
  Vec3 gripOf(int face) const;

 private:
  Vec3 tipOf(int face) const;

  std::optional<int> lit_;
  Section before_;
  std::optional<DragConstraint> constraint_;
  Vec3 grabbed_{};
  Vec3 held_{};
  Pixel pressed_{};
};

}  // namespace clashpoint
