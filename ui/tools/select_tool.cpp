#include "ui/tools/select_tool.h"

namespace clashpoint {

SelectTool::SelectTool(View& view) : PointingTool(view) {
  const auto unmark = [this] { mark({}); };
  connect(&view.document.stage, &Stage::renumbered, this, unmark);
  connect(&view.document.stage, &Stage::partsMoved, this, unmark);
  connect(&view.document.focus, &ClashFocus::chosen, this, unmark);
  connect(&view.document.visibility, &Visibility::changed, this, unmark);
}

void SelectTool::mark(std::optional<SurfacePoint> point) {
  if (marked_ == point) return;
  marked_ = std::move(point);
  emit markChanged();
  emit view_.sketchChanged();
}

bool SelectTool::click(const Mouse& mouse) {
  const std::optional<Snap> snap = snapAt(mouse);
  Selection& selection = view_.document.selection;
  if (mouse.holds(Qt::ControlModifier)) {
    if (snap) selection.toggle(snap->part);
  } else if (snap) {
    selection.set({snap->part});
    mark(SurfacePoint{{}, snap->part, snap->point, snap->normal});
  } else {
    selection.clear();
    mark({});
  }
  return true;
}

bool SelectTool::cancel() {
  mark({});
  return false;
}

bool SelectTool::start(const Mouse& mouse) {
  if (!mouse.holds(Qt::ShiftModifier) && !mouse.holds(Qt::ControlModifier)) return false;
  band_ = {mouse.at, mouse.at, mouse.holds(Qt::ControlModifier)};
  return true;
}

void SelectTool::finish() {
  const Band band = *std::exchange(band_, std::nullopt);
  const Sight sight = view_.sight();
  Region region = sight.camera.regionBetween(band.from, band.to);
  if (!band.wholly()) region.insert(region.end(), sight.kept.begin(), sight.kept.end());
  std::vector<PartId> parts = partsIn(sight.index, region, band.wholly(), [&](PartId part) {
    return sight.accepts(part) && containment(sight.kept, sight.index.bounds(part)) != Containment::Outside;
  });
  Selection& selection = view_.document.selection;
  if (band.adds) parts.insert(parts.end(), selection.parts().begin(), selection.parts().end());
  selection.set(std::move(parts));
  mark({});
}

void SelectTool::paint(Sketch& sketch) {
  PointingTool::paint(sketch);
  const QColor& accent = sketch.colours.accent;
  if (marked_) {
    const Vec3& point = marked_->point;
    sketch.arrow(point, point + marked_->normal * (36 * sketch.camera.pixelAt(point)), sketch.colours.text, 1.5);
    sketch.dot(point, sketch.colours.text);
  }
  if (band_) {
    sketch.painter.setPen(QPen(accent, 1, band_->wholly() ? Qt::SolidLine : Qt::DashLine));
    sketch.painter.setBrush(faded(accent, 0.12));
    sketch.painter.drawRect(QRectF(toPoint(band_->from), toPoint(band_->to)));
  }
}

QString SelectTool::hint() const {
  if (band_) return tr("Rightwards: parts wholly inside · Leftwards: all that it touches · Esc: cancel");
  return hoveredText() + tr("Click: select · Ctrl: add · Shift-drag: box · Drag: orbit · Right-drag: pan · Wheel: zoom "
                            "· M: move parts");
}

}  // namespace clashpoint
