#include "ui/tools/measure_tool.h"

#include "core/clash/measures.h"

namespace clashpoint {

MeasureTool::MeasureTool(View& view) : PointingTool(view) {
  connect(&view.document.stage, &Stage::partsMoved, this, &MeasureTool::followMoves);
  connect(&view.document.stage, &Stage::renumbered, this, &MeasureTool::followScene);
  // Not sooner: other tools still hold the old numbers.
  connect(&view.document.stage, &Stage::replaced, this, &MeasureTool::changed);
  connect(this, &MeasureTool::changed, &view, &View::sketchChanged);
}

void MeasureTool::setMode(Mode mode) {
  mode_ = mode;
  first_.reset();
  emit changed();
}

void MeasureTool::remove(std::span<const std::size_t> sorted) {
  std::size_t removed = 0;
  for (const std::size_t row : sorted) {
    measurements_.erase(measurements_.begin() + static_cast<std::ptrdiff_t>(row - removed++));
  }
  emit changed();
}

bool MeasureTool::snaps() const { return mode_ == Mode::PointToPoint || (mode_ == Mode::PointToFace && !first_); }

Snap MeasureTool::onMesh(Snap snap) const {
  const Placement back = inverse(view_.index().placement(snap.part));
  return {snap.kind, snap.part, back * snap.point, back.rotation * snap.normal};
}

MeasureTool::Measurement MeasureTool::measure(Mode mode, const std::array<Snap, 2>& clicked) const {
  const SceneIndex& index = view_.index();
  if (mode == Mode::PartToPart) {
    const Gap gap = gapBetween(index, clicked[0].part, clicked[1].part);
    return {mode, clicked, gap.onA, gap.onB};
  }
  const Vec3 from = index.placement(clicked[0].part) * clicked[0].point;
  const Vec3 to = index.placement(clicked[1].part) * clicked[1].point;
  const Vec3 normal = index.placement(clicked[1].part).rotation * clicked[1].normal;
  return {mode, clicked, from, mode == Mode::PointToFace ? from + dot(to - from, normal) * normal : to};
}

bool MeasureTool::click(const Mouse& mouse) {
  const std::optional<Snap> snap = snapAt(mouse);
  if (!snap || (first_ && mode_ == Mode::PartToPart && first_->part == snap->part)) return true;
  if (!first_) {
    first_ = onMesh(*snap);
    return true;
  }
  measurements_.push_back(measure(mode_, {*first_, onMesh(*snap)}));
  first_.reset();
  emit changed();
  return true;
}

void MeasureTool::followMoves(const std::vector<PartId>& parts) {
  bool any = false;
  for (Measurement& measurement : measurements_) {
    const auto moved = [&](const Snap& snap) { return std::ranges::binary_search(parts, snap.part); };
    if (std::ranges::none_of(measurement.clicked, moved)) continue;
    measurement = measure(measurement.mode, measurement.clicked);
    any = true;
  }
  if (any) emit changed();
}

void MeasureTool::followScene(const Scene& earlier) {
  first_.reset();
  std::vector<Measurement> kept;
  for (Measurement measurement : measurements_) {
    const bool stays = std::ranges::all_of(measurement.clicked, [&](Snap& snap) {
      const std::vector<PartId> now = renumber({&snap.part, 1}, earlier, view_.scene());
      if (!now.empty()) snap.part = now.front();
      return !now.empty();
    });
    if (stays) kept.push_back(measure(measurement.mode, measurement.clicked));
  }
  measurements_ = std::move(kept);
}

void MeasureTool::paint(Sketch& sketch, const Measurement& measurement, bool withDeltas) const {
  const Appearance& appearance = view_.document.appearance;
  const auto& [mode, clicked, from, to] = measurement;
  if (mode == Mode::PointToFace) {
    sketch.line(to, view_.index().placement(clicked[1].part) * clicked[1].point,
                QPen(sketch.colours.accent, 1, Qt::DashLine));
  }
  sketch.dimension(from, to, appearance.format(distance(from, to)), sketch.colours.accent);
  if (!withDeltas || mode != Mode::PointToPoint) return;
  Vec3 corner = from;
  for (int axis = 0; axis < 3; ++axis) {
    const double delta = to[axis] - from[axis];
    const Vec3 start = std::exchange(corner, corner + axisDirection(axis) * delta);
    if (std::abs(delta) < 0.001_mm || std::abs(delta) > distance(from, to) - 0.001_mm) continue;
    sketch.line(start, corner, QPen(axisColour(axis), 1.5, Qt::DashLine));
    sketch.label((start + corner) / 2.0, tr("Δ%1 %2").arg(axisLetter(axis), appearance.format(delta)),
                 axisColour(axis));
  }
}

void MeasureTool::paintMeasurements(Sketch& sketch) const {
  for (const Measurement& measurement : measurements_) {
    paint(sketch, measurement, !first_ && &measurement == &measurements_.back());
  }
}

void MeasureTool::paint(Sketch& sketch) {
  PointingTool::paint(sketch);
  if (!first_) return;
  if (mode_ == Mode::PartToPart) return outline(sketch, first_->part, QPen(sketch.colours.accent, 2.5));
  sketch.dot(view_.index().placement(first_->part) * first_->point, sketch.colours.accent);
  if (hovered()) paint(sketch, measure(mode_, {*first_, onMesh(*hovered())}), true);
}

QString MeasureTool::hint() const {
  const std::array firsts{tr("Click the first point"), tr("Click the point"), tr("Click the first part")};
  const std::array seconds{tr("Click the second point"), tr("Click the face"), tr("Click the second part")};
  QStringList pieces{hoveredText() + (first_ ? seconds : firsts)[static_cast<int>(mode_)]};
  if (snaps()) pieces << tr("Shift: no snapping");
  pieces << (first_ ? tr("Esc: start again") : tr("Drag: orbit · Right-drag: pan"));
  return pieces.join(QStringLiteral(" · "));
}

}  // namespace clashpoint
