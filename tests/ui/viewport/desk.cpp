#include "tests/ui/viewport/desk.h"

#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace clashpoint {

Desk::Desk() {
  for (QWidget* panel : viewport.panels()) {
    panel->setParent(&window);
    panel->hide();
  }
  viewport.resize(560, 400);
  window.resize(viewport.size());
  window.show();
  EXPECT_TRUE(QTest::qWaitForWindowExposed(&window, 60'000));
}

void Desk::show(const std::vector<Mesh>& meshes, const Vec3& direction) {
  document.stage.replace(std::make_shared<SceneIndex>(shapes::sceneOf(meshes)));
  document.stage.setQueries({Query{}});
  const Box all = document.stage.index().bounds();
  viewport.lookAt(all.grown(length(all.size()) / 10), direction);
}

void Desk::waitUntil(const std::function<bool()>& condition) { ASSERT_TRUE(QTest::qWaitFor(condition, 60'000)); }

QImage Desk::picture() {
  waitUntil([this] { return viewport.settled(); });
  return viewport.grabFramebuffer();
}

QColor Desk::colourAt(const Vec3& point) {
  const QImage image = picture();
  return image.pixelColor((at(point) * viewport.devicePixelRatioF()).toPoint());
}

void Desk::chooseFirstClash() {
  document.focus.choose({detect(document.stage.index(), document.stage.queries()).at(0)});
  waitUntil([this] { return viewport.settled() && !tools.clash.busy(); });
}

void Desk::send(QEvent::Type type, const QPointF& where, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
  QMouseEvent event(type, where, viewport.mapToGlobal(where), button, button, modifiers);
  QApplication::sendEvent(&viewport, &event);
}

void Desk::click(const QPointF& where, Qt::KeyboardModifiers modifiers) { drag(where, where, modifiers); }

void Desk::drag(const QPointF& from, const QPointF& to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
  send(QEvent::MouseButtonPress, from, button, modifiers);
  send(QEvent::MouseMove, to, Qt::NoButton, modifiers);
  send(QEvent::MouseButtonRelease, to, button, modifiers);
}

void Desk::key(Qt::Key key) { QTest::keyClick(&viewport, key); }

void Desk::trigger(const char* action) { find<QAction>(action).trigger(); }

void Desk::type(const char* field, const QString& text) {
  find<QLineEdit>(field).selectAll();
  QTest::keyClicks(&find<QLineEdit>(field), text);
  QTest::keyClick(&find<QLineEdit>(field), Qt::Key_Return);
}

}  // namespace clashpoint

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  // File dialogs keep their history in the settings, and the user's own are never touched.
  const QTemporaryDir home;
  QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, home.path());
  QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
  // Listing the tests needs no display.
  std::optional<QApplication> application;
  if (!GTEST_FLAG_GET(list_tests)) application.emplace(argc, argv);
  return RUN_ALL_TESTS();
}
