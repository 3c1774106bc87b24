#include "ui/tools/workbench.h"

#include <QKeyEvent>

#include "ui/tools/legend.h"

namespace clashpoint {
namespace {

/// How many pixels the mouse may wander during a click.
constexpr double kClickSlack = 4;

}  // namespace

Workbench::Workbench(Document& document, QOpenGLWidget& widget)
    : view(document), picture(view, widget), widget_(widget) {
  widget.setMouseTracking(true);
  widget.setFocusPolicy(Qt::StrongFocus);
  // The menu opens when the right button comes up, since it also pans.
  widget.setContextMenuPolicy(Qt::PreventContextMenu);
  for (const auto signal : {&View::cameraChanged, &View::sectionChanged})
    connect(&view, signal, &view, &View::sketchChanged);
  connect(&view.looks, &Looks::allChanged, &view, &View::sketchChanged);
  connect(&view.looks, &Looks::changed, &view, &View::sketchChanged);
  connect(&document.stage, &Stage::partsMoved, &view, &View::sketchChanged);
  connect(&document.points, &PickedPoints::changed, &view, &View::sketchChanged);
}

std::vector<Tool*> Workbench::stack() {
  if (current_ == &select) return {&cube, &handles, &markers, current_};
  if (current_ == &section) return {&cube, &handles, current_};
  return {&cube, current_};
}

void Workbench::use(Tool& tool) {
  abortDrag();
  for (Tool* each : stack()) each->leave();
  current_->cancel();
  current_ = &tool;
  hover();
  emit toolChanged();
}

QString Workbench::hint() const {
  if (view.scene().partCount() == 0) return {};
  return (dragging_ ? dragging_ : hovering_ ? hovering_ : current_)->hint();
}

void Workbench::changed() {
  widget_.setCursor((dragging_ ? dragging_ : hovering_ ? hovering_ : current_)->cursor());
  emit view.sketchChanged();
}

void Workbench::hover() {
  hovering_ = nullptr;
  for (Tool* tool : stack()) {
    if (!hovering_ && mouse_ && tool->hover(*mouse_)) {
      hovering_ = tool;
    } else {
      tool->leave();
    }
  }
  changed();
}

void Workbench::press(const QMouseEvent& event) {
  if (dragging_) return;
  widget_.setFocus();
  mouse_ = pressed_ = Mouse{toPixel(event.position()), event.modifiers(), event.button()};
}

void Workbench::follow(const Pixel& at, Qt::KeyboardModifiers modifiers) {
  mouse_ = Mouse{at, modifiers};
  if (!pressed_) return hover();
  if (!dragging_) {
    if (distance(at, pressed_->at) < kClickSlack) return;
    for (Tool* tool : stack()) {
      tool->leave();
      if (!dragging_ && pressed_->button == Qt::LeftButton && tool->start(*pressed_)) dragging_ = tool;
    }
    if (!dragging_ && navigation.start(*pressed_)) dragging_ = &navigation;
  }
  dragging_->drag(*mouse_);
  changed();
}

void Workbench::release(const QMouseEvent& event) {
  if (!pressed_ || event.button() != pressed_->button) return;
  if (toPixel(event.position()) != mouse_.value_or(Mouse{}).at) follow(toPixel(event.position()), event.modifiers());
  const Mouse pressed = *std::exchange(pressed_, std::nullopt);
  if (dragging_) {
    std::exchange(dragging_, nullptr)->finish();
  } else if (pressed.button == Qt::LeftButton) {
    std::ignore = std::ranges::any_of(stack(), [&](Tool* tool) { return tool->click(pressed); });
  } else if (pressed.button == Qt::RightButton) {
    const std::optional<Hit> hit = view.sight().hitAt(pressed.at);
    if (hit && !view.document.selection.contains(hit->part)) view.document.selection.set({hit->part});
    emit menuRequested(event.globalPosition().toPoint());
  }
  hover();
}

void Workbench::abortDrag() {
  pressed_.reset();
  if (dragging_) std::exchange(dragging_, nullptr)->abort();
}

/// Each press steps back once: out of a drag, a half-made measurement, the selection, the chosen clash, the tool.
void Workbench::escape() {
  Document& document = view.document;
  if (dragging_) {
    abortDrag();
  } else if (current_->cancel()) {
    // The tool has used it.
  } else if (!document.selection.parts().empty()) {
    document.selection.clear();
  } else if (!document.focus.empty()) {
    document.focus.clear();
  } else {
    use(select);
  }
  hover();
}

bool Workbench::key(const QKeyEvent& event) {
  const bool down = event.type() == QEvent::KeyPress;
  if (down && event.key() == Qt::Key_Escape) {
    escape();
    return true;
  }
  if (dragging_ && down && !event.isAutoRepeat()) dragging_->press(event.key());
  // Whether a modifier's own event counts it as held differs between platforms.
  Qt::KeyboardModifiers modifiers = event.modifiers();
  if (event.key() == Qt::Key_Shift) modifiers.setFlag(Qt::ShiftModifier, down);
  if (event.key() == Qt::Key_Control) modifiers.setFlag(Qt::ControlModifier, down);
  if (mouse_) follow(mouse_->at, modifiers);
  return dragging_ != nullptr;
}

bool Workbench::handle(QEvent& event) {
  switch (event.type()) {
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonPress:
      press(static_cast<QMouseEvent&>(event));
      if (event.type() == QEvent::MouseButtonDblClick && hovering_ == &select && pressed_ &&
          pressed_->button == Qt::LeftButton && pressed_->modifiers == Qt::NoModifier) {
        pressed_.reset();
        view.frameSelectedParts();
      }
      return true;
    case QEvent::MouseMove:
      follow(toPixel(static_cast<QMouseEvent&>(event).position()), static_cast<QMouseEvent&>(event).modifiers());
      return true;
    case QEvent::MouseButtonRelease:
      release(static_cast<QMouseEvent&>(event));
      return true;
    case QEvent::Wheel: {
      const auto& wheel = static_cast<QWheelEvent&>(event);
      if (!dragging_) navigation.zoom(toPixel(wheel.position()), wheel.angleDelta().y() / 120.0);
      return true;
    }
    case QEvent::Leave:
      if (pressed_) return false;
      mouse_.reset();
      hover();
      return false;
    case QEvent::WindowBlocked:
    case QEvent::Hide:
      // The button will come up unseen.
      abortDrag();
      return false;
    case QEvent::ShortcutOverride:
      // During a drag every key is the tool's: X is an axis then, not x-ray.
      event.setAccepted(dragging_ != nullptr);
      return dragging_ != nullptr;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
      return key(static_cast<QKeyEvent&>(event));
    default:
      return false;
  }
}

void Workbench::sketch(QPainter& painter, bool controls) {
  Sketch sketch(painter, view.camera(), view.colours());
  const std::vector<Tool*> tools = controls ? stack() : std::vector<Tool*>();
  for (Tool* beneath : std::initializer_list<Tool*>{&handles, &markers}) {
    if (std::ranges::count(tools, beneath) > 0) beneath->paint(sketch);
  }
  if (view.document.focus.empty()) paintLegend(sketch, view.looks.legend());
  clash.paint(sketch);
  measure.paintMeasurements(sketch);
  const PickedPoints& points = view.document.points;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const SurfacePoint picked = points.at(i);
    if (view.document.visibility.isHidden(picked.part)) continue;
    sketch.dot(picked.point, sketch.colours.text);
    sketch.label(picked.point, QString::fromStdString(picked.name), sketch.colours.border);
  }
  if (!controls) return;
  for (Tool* above : std::initializer_list<Tool*>{current_, &cube, &navigation}) above->paint(sketch);
}

}  // namespace clashpoint
