#pragma once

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

}  // namespace clashpoint
