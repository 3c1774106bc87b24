#pragma once

#include <QCoreApplication>

#include "ui/tools/sketch.h"
#include "ui/tools/view.h"

namespace clashpoint {

struct Mouse {
  Pixel at{};
  Qt::KeyboardModifiers modifiers;
  Qt::MouseButton button = Qt::NoButton;

  bool holds(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
};

/// Something that answers the mouse or draws over the picture. Tools are asked in turn, and the first to return true
/// has the event. After start(), it has the mouse until finish() or abort().
class Tool : public QObject {
 public:
  explicit Tool(View& view) : view_(view) {}

  virtual bool hover(const Mouse& /*mouse*/) { return false; }
  /// The mouse has left, or another tool has it.
  virtual void leave() {}
  virtual bool click(const Mouse& /*mouse*/) { return false; }
  /// Escape, outside a drag.
  virtual bool cancel() { return false; }

  /// Gets where the button went down, once the mouse has moved away from there.
  virtual bool start(const Mouse& /*mouse*/) { return false; }
  virtual void drag(const Mouse& /*mouse*/) {}
  /// A key pressed during its drag, which drag() follows.
  virtual void press(int /*key*/) {}
  virtual void finish() {}
  virtual void abort() {}

  virtual void paint(Sketch& /*sketch*/) {}
  /// What the mouse and the modifier keys will do.
  virtual QString hint() const { return {}; }
  virtual Qt::CursorShape cursor() const { return Qt::ArrowCursor; }

 protected:
  View& view_;
};

}  // namespace clashpoint
