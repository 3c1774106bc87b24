#include "ui/tools/pointing_tool.h"

namespace clashpoint {

PointingTool::PointingTool(View& view) : Tool(view) {
  const auto forget = [this] {
    hovered_.reset();
    outlines_.clear();
  };
  connect(&view.document.stage, &Stage::renumbered, this, forget);
  connect(&view.document.stage, &Stage::partsMoved, this, forget);
  connect(&view.looks, &Looks::allChanged, this, forget);
  connect(&view, &View::cameraChanged, this, forget);
  connect(&view, &View::sectionChanged, this, forget);
}

std::optional<Snap> PointingTool::snapAt(const Mouse& mouse) const {
  const bool snapping = snaps() && !mouse.holds(Qt::ShiftModifier);
  const std::optional<Snap> snap = snapping ? view_.snapper.snap(view_.sight(), mouse.at) : std::nullopt;
  if (snapping && !staysOnPart()) return snap;
  const std::optional<Hit> hit = view_.sight().hitAt(mouse.at);
  if (!hit || (snap && snap->part == hit->part)) return snap;
  return Snap{SnapKind::Face, hit->part, hit->point, hit->normal};
}

bool PointingTool::hover(const Mouse& mouse) {
  hovered_ = snapAt(mouse);
  return true;
}

void PointingTool::outline(Sketch& sketch, PartId part, const QPen& pen) const {
  const auto [found, isNew] = outlines_.try_emplace(part);
  if (isNew) found->second = view_.snapper.outlineOf(view_.sight(), part);
  sketch.lines(found->second, pen);
}

void PointingTool::paint(Sketch& sketch) {
  if (!hovered_) return;
  outline(sketch, hovered_->part, QPen(sketch.colours.accent, 1.5));
  if (snaps()) sketch.snapMark(*hovered_);
}

QString PointingTool::hoveredText() const {
  if (!hovered_) return {};
  const std::array forms{tr("Corner of %1"), tr("Midpoint on %1"), tr("Edge of %1"), QStringLiteral("%1")};
  constexpr int kLongestName = 40;
  QString name = view_.nameOf(hovered_->part);
  if (name.size() > kLongestName) name = name.left(kLongestName - 1) + QStringLiteral("…");
  return forms[static_cast<int>(hovered_->kind)].arg(name) + QStringLiteral(" · ");
}

bool PointTool::click(const Mouse& mouse) {
  const std::optional<Snap> snap = snapAt(mouse);
  if (snap) view_.document.points.add({{}, snap->part, snap->point, snap->normal});
  return true;
}

QString PointTool::hint() const {
  return hoveredText() + tr("Click: add a point · Shift: no snapping · Drag: orbit · Right-drag: pan");
}

}  // namespace clashpoint
