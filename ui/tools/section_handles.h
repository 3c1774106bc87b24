#pragma once

#include "core/pick/drag_constraint.h"
#include "ui/tools/tool.h"

namespace clashpoint {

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
