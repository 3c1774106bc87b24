#include "ui/tools/pointing_tool.h"

namespace clashpoint {

PointingTool::PointingTool(View& view) : Tool(view) {
  const auto forget = [this] { hovered_.reset(); };
  connect(&view.document.stage, &Stage::renumbered, this, forget);
  connect(&view.document.stage, &Stage::partsMoved, this, forget);
  connect(&view.looks, &Looks::allChanged, this, forget);
  connect(&view, &View::cameraChanged, this, forget);
}

std::optional<Snap> PointingTool::snapAt(const Mouse& mouse) const {
  if (snaps() && !mouse.holds(Qt::ShiftModifier)) return view_.snapper.snap(view_.sight(), mouse.at);
  const std::optional<Hit> hit = view_.sight().hitAt(mouse.at);
  if (!hit) return std::nullopt;
  return Snap{SnapKind::Face, hit->part, hit->point, hit->normal};
}

bool PointingTool::hover(const Mouse& mouse) {
  hovered_ = snapAt(mouse);
  return true;
}

void PointingTool::outline(Sketch& sketch, PartId part, const QPen& pen) const {
  const ViewCamera& camera = sketch.camera;
  const Placement& placement = view_.index().placement(part);
  const Vec3 eye = camera.orthographic ? camera.eye() - camera.forward() * (1e4 * camera.distance) : camera.eye();
  const Region kept = view_.section().kept();
  std::vector<Sketch::Line> lines;
  std::vector<Vec3> ends;
  for (const auto& [from, to] :
       view_.snapper.featuresOf(view_.scene().meshOf(part)).outlineFrom(inverse(placement) * eye)) {
    ends = {placement * from, placement * to};
    clip(ends, kept);
    if (ends.size() == 2) lines.push_back({ends[0], ends[1]});
  }
  sketch.lines(lines, pen);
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
