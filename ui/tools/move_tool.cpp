#include "ui/tools/move_tool.h"

#include <QtMath>

#include "ui/tools/point_text.h"

namespace clashpoint {

MoveTool::MoveTool(View& view) : PointingTool(view) {
  const auto forgetBounds = [this] { selectionBounds_.reset(); };
  connect(&view.document.selection, &Selection::changed, this, forgetBounds);
  connect(&view.document.stage, &Stage::partsMoved, this, forgetBounds);
  connect(&view.document.stage, &Stage::replaced, this, forgetBounds);
  connect(&view.document.moves, &Moves::ended, this, [this] { drag_.reset(); });
  connect(&view.document.moves, &Moves::outcomeChanged, &view, &View::sketchChanged);
}

/// The middle of the selection or, when that is out of sight, its point nearest to what the camera looks at.
std::optional<Vec3> MoveTool::gizmoCentre() const {
  if (!selectionBounds_) selectionBounds_ = boundsOf(view_.index(), view_.document.selection.parts());
  const Box& box = *selectionBounds_;
  if (box.empty()) return std::nullopt;
  const ViewCamera& camera = view_.camera();
  const Region middle = camera.regionBetween(camera.size * 0.1, camera.size * 0.9);
  if (containment(middle, {box.centre(), box.centre()}) != Containment::Outside) return box.centre();
  return clamp(camera.target, box.low, box.high);
}

std::optional<Gizmo> MoveTool::gizmo() const {
  const std::optional<Vec3> centre = gizmoCentre();
  return centre ? std::optional(Gizmo(view_.camera(), *centre)) : std::nullopt;
}

bool MoveTool::hover(const Mouse& mouse) {
  leave();
  if (const auto shown = gizmo()) lit_ = shown->handleAt(mouse.at);
  return lit_ || PointingTool::hover(mouse);
}

void MoveTool::leave() {
  PointingTool::leave();
  lit_.reset();
}

bool MoveTool::click(const Mouse& mouse) {
  hover(mouse);
  Selection& selection = view_.document.selection;
  if (hovered() && mouse.holds(Qt::ControlModifier)) {
    selection.toggle(hovered()->part);
  } else if (hovered()) {
    selection.set({hovered()->part});
  } else if (!lit_) {
    selection.clear();
  }
  return true;
}

bool MoveTool::start(const Mouse& mouse) {
  hover(mouse);
  Document& document = view_.document;
  Drag drag{.grab = view_.camera().rayThrough(mouse.at)};
  if (lit_) {
    drag.point = *gizmoCentre();
    drag.byHandle = gizmo()->constraintFor(*lit_, mouse.at);
    if (lit_->kind != Gizmo::Handle::Kind::Plane) drag.axis = lit_->axis;
  } else if (const std::optional<Snap> grabbed = hovered()) {
    drag.point = grabbed->point;
    if (!document.selection.contains(grabbed->part)) document.selection.set({grabbed->part});
  } else {
    return false;
  }
  drag.parts = document.selection.parts();
  if (options.stopAtContact) drag.slide.emplace(view_.index(), drag.parts, options.gap);
  document.moves.begin(drag.parts);
  drag_ = std::move(drag);
  return true;
}

DragConstraint MoveTool::constraintFor(const Mouse& mouse) const {
  if (drag_->byHandle) return *drag_->byHandle;
  if (drag_->axis || options.path <= Path::AlongZ) {
    const int axis = drag_->axis.value_or(static_cast<int>(options.path));
    return DragConstraint::alongAxis(drag_->grab, drag_->point, axisDirection(axis));
  }
  const bool horizontal = (options.path == Path::Horizontal) != mouse.holds(Qt::ShiftModifier);
  return DragConstraint::onPlane(drag_->grab, drag_->point, horizontal ? axisDirection(2) : view_.camera().forward());
}

void MoveTool::drag(const Mouse& mouse) {
  if (!drag_) return;
  const DragConstraint constraint = constraintFor(mouse);
  const Ray ray = view_.camera().rayThrough(mouse.at);
  const double finest = view_.roundStepAt(drag_->point);
  const bool inSteps = options.inSteps != mouse.holds(Qt::ControlModifier);
  if (constraint.turns()) {
    drag_->angle = constraint.angle(ray, qDegreesToRadians(inSteps ? options.stepDegrees : 0.1)).value_or(drag_->angle);
    view_.document.moves.update(constraint.turn(drag_->angle));
  } else if (const std::optional<Vec3> wanted = constraint.shift(ray, inSteps ? options.step : finest)) {
    // After a change of path, the part first has to get back onto the new one.
    const bool onPath = distance(constraint.freedom() * drag_->shift, drag_->shift) < finest;
    drag_->shift =
        drag_->slide ? drag_->slide->towards(view_.index(), *wanted, onPath ? constraint.freedom() : Mat3(1)) : *wanted;
    view_.document.moves.update(Placement::shift(drag_->shift));
  }
  measureGap();
}

void MoveTool::press(int key) {
  if (!drag_ || drag_->byHandle || key < Qt::Key_X || key > Qt::Key_Z) return;
  const int axis = key - Qt::Key_X;
  drag_->axis = drag_->axis == axis ? std::nullopt : std::optional(axis);
}

void MoveTool::measureGap() {
  constexpr std::size_t kMostParts = 200;
  constexpr double kReachInPixels = 250;
  if (!drag_ || drag_->parts.size() > kMostParts) return;
  const Model& model = view_.scene().modelOf(drag_->parts.front());
  drag_->gap = nearestNeighbour(view_.index(), drag_->parts, kReachInPixels * view_.camera().pixelAt(drag_->point),
                                defaultTolerance(model, model));
}

void MoveTool::paint(Sketch& sketch) {
  if (drag_) {
    paintOutcome(sketch);
    return paintMotion(sketch);
  }
  PointingTool::paint(sketch);
  if (const auto shown = gizmo()) shown->paint(sketch, lit_);
}

void MoveTool::paintMotion(Sketch& sketch) const {
  const Appearance& appearance = view_.document.appearance;
  const Vec3 now = drag_->point + drag_->shift;
  if (drag_->axis) {
    const Vec3 reach = axisDirection(*drag_->axis) * (5000 * sketch.camera.pixelAt(now));
    sketch.line(now - reach, now + reach, QPen(axisColour(*drag_->axis), 1.2, Qt::DashLine));
  }
  const QString amount = drag_->angle != 0 ? tr("%1°").arg(qRadiansToDegrees(drag_->angle), 0, 'f', 1)
                                           : shiftText(appearance, drag_->shift);
  sketch.arrow(drag_->point, now, sketch.colours.accent, 1.5);
  if (!amount.isEmpty()) sketch.label(now, amount, sketch.colours.accent);
  if (const std::optional<Gap>& gap = drag_->gap) {
    sketch.dimension(gap->onA, gap->onB, tr("%1 to %2").arg(appearance.format(gap->distance), view_.nameOf(gap->b)),
                     sketch.colours.mutedText);
  }
}

void MoveTool::paintOutcome(Sketch& sketch) const {
  constexpr std::size_t kMostMarked = 200;
  const auto tell = [&](const std::vector<Clash>& clashes, const QString& form, const QColor& colour) {
    if (clashes.empty()) return;
    const Clash& first = clashes.front();
    const QString other = view_.nameOf(std::ranges::binary_search(drag_->parts, first.a) ? first.b : first.a);
    sketch.notice(
        form.arg(clashes.size() == 1 ? other : tr("%1 and %2 more").arg(other, QString::number(clashes.size() - 1))),
        colour);
    for (const Clash& clash : std::span(clashes).first(std::min(clashes.size(), kMostMarked))) {
      sketch.dot(clash.point, colour, 6);
    }
  };
  const DragOutcome& outcome = view_.document.moves.outcome();
  tell(outcome.made, tr("✕ Now clashes with %1"), sketch.colours.clash);
  tell(outcome.cleared, tr("✓ Now clear of %1"), sketch.colours.cleared);
  if (const std::optional<PartId> obstacle = drag_->slide ? drag_->slide->obstacle() : std::nullopt) {
    outline(sketch, *obstacle, QPen(sketch.colours.tooClose, 2));
    sketch.notice(tr("Stopped by %1").arg(view_.nameOf(*obstacle)), sketch.colours.tooClose);
  }
}

QString MoveTool::hint() const {
  const QString steps = options.inSteps ? tr("Ctrl: no steps") : tr("Ctrl: in steps");
  if (options.stopAtContact && lit_ && lit_->kind == Gizmo::Handle::Kind::Turn) {
    return tr("Drag to turn the selection, which does not stop at contact · %1 · Esc: put back").arg(steps);
  }
  if (lit_ || (drag_ && drag_->byHandle))
    return tr("Drag the handle to move the selection · %1 · Esc: put back").arg(steps);
  const QString plane = options.path == Path::Horizontal ? tr("Shift: facing the camera") : tr("Shift: horizontally");
  if (drag_) return tr("X, Y or Z: along that axis · %1 · %2 · Esc: put back").arg(plane, steps);
  return hoveredText() +
         tr("Drag a part: move it · %1 · %2 · Right-drag: pan · Shift-right-drag: orbit").arg(plane, steps);
}

Qt::CursorShape MoveTool::cursor() const { return drag_ || lit_ || hovered() ? Qt::SizeAllCursor : Qt::ArrowCursor; }

}  // namespace clashpoint
