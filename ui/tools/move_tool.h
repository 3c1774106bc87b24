#pragma once

#include "core/clash/measures.h"
#include "core/clash/slide.h"
#include "ui/tools/gizmo.h"
#include "ui/tools/pointing_tool.h"

namespace clashpoint {

/// Drags a part, or the selection that it belongs to, by its surface or by the gizmo.
class MoveTool : public PointingTool {
  Q_OBJECT

 public:
  /// How a part that is grabbed by its surface goes.
  enum class Path : std::uint8_t { AlongX, AlongY, AlongZ, FacingCamera, Horizontal };

  struct Options {
    Path path = Path::FacingCamera;
    bool inSteps = false;
    double step = 10_mm;
    double stepDegrees = 15;
    bool stopAtContact = false;
    double gap = 0;
  };

  explicit MoveTool(View& view);

  Options options;

  bool hover(const Mouse& mouse) override;
  void leave() override;
  bool click(const Mouse& mouse) override;
  bool start(const Mouse& mouse) override;
  void drag(const Mouse& mouse) override;
  void press(int key) override;
  void finish() override { view_.document.moves.finish(); }
  void abort() override { view_.document.moves.abort(); }
  void paint(Sketch& sketch) override;
  QString hint() const override;
  Qt::CursorShape cursor() const override;

  /// Nothing while no part is selected.
  std::optional<Gizmo> gizmo() const;

 protected:
  bool snaps() const override { return false; }

 private:
  struct Drag {
    std::vector<PartId> parts;
    Ray grab;
    Vec3 point;
    std::optional<DragConstraint> byHandle;
    /// The axis that a handle or a key has tied it to.
    std::optional<int> axis;
    std::optional<Slide> slide;
    Vec3 shift{};
    double angle = 0;
    std::optional<Gap> gap;
  };

  std::optional<Vec3> gizmoCentre() const;
  DragConstraint constraintFor(const Mouse& mouse) const;
  void measureGap();
  void paintMotion(Sketch& sketch) const;
  void paintOutcome(Sketch& sketch) const;

  std::optional<Gizmo::Handle> lit_;
  std::optional<Drag> drag_;
  mutable std::optional<Box> selectionBounds_;
};

}  // namespace clashpoint
