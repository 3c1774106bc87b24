#pragma once

#include <gtest/gtest.h>

#include <QApplication>
#include <QLineEdit>

#include "tests/support/shapes.h"
#include "ui/tools/viewport_widget.h"
#include "ui/tools/workbench.h"

namespace clashpoint {

/// A small viewport with its panels on a document, worked by mouse and key events.
class Desk : public testing::Test {
 protected:
  Desk();

  /// Shows these parts, seen along `direction`.
  void show(const std::vector<Mesh>& meshes, const Vec3& direction = ViewCamera().forward());
  static void waitUntil(const std::function<bool()>& condition);
  QImage picture();
  QColor colourAt(const Vec3& point);
  /// Finds the clashes and chooses the first, as a click in the list would.
  void chooseFirstClash();

  QPointF at(const Vec3& point) const { return viewport.toScreen(point).value(); }
  void send(QEvent::Type type, const QPointF& where, Qt::MouseButton button, Qt::KeyboardModifiers modifiers = {});
  void hover(const QPointF& where) { send(QEvent::MouseMove, where, Qt::NoButton); }
  void press(const QPointF& where) { send(QEvent::MouseButtonPress, where, Qt::LeftButton); }
  void release(const QPointF& where) { send(QEvent::MouseButtonRelease, where, Qt::LeftButton); }
  void click(const QPointF& where, Qt::KeyboardModifiers modifiers = {});
  /// In a single step of the mouse.
  void drag(const QPointF& from, const QPointF& to, Qt::KeyboardModifiers modifiers = {},
            Qt::MouseButton button = Qt::LeftButton);
  void key(Qt::Key key);
  void trigger(const char* action);
  void type(const char* field, const QString& text);

  template <typename Widget>
  Widget& find(const char* name) {
    auto* widget = window.findChild<Widget*>(name);
    if (!widget) throw std::logic_error(std::string("Nothing is named ") + name);
    return *widget;
  }

  Vec3 shiftOf(PartId part) const { return document.stage.scene().moveOf(part).translation; }

  Document document;
  QWidget window;
  ViewportWidget viewport{document, &window};
  Workbench& tools = viewport.workbench();
};

inline testing::AssertionResult isNear(const Vec3& actual, const Vec3& expected, double within = 1e-9) {
  if (distance(actual, expected) <= within) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "it is (" << actual.x << ", " << actual.y << ", " << actual.z << ")";
}

}  // namespace clashpoint
