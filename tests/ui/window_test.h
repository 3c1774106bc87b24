#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <QDialog>
#include <QEvent>
#include <QTemporaryDir>
#include <QTimer>
#include <deque>

#include "ui/session/session.h"
#include "ui/window/main_window.h"

/// Lets GoogleTest show the text of a QString.
void PrintTo(const QString& text, std::ostream* out);

namespace clashpoint {

class ClashTable;
class ViewportWidget;

/// A part of a test model: a box along the axes, in metres.
struct NamedBox {
  std::string name;
  Vec3 low;
  Vec3 high;
};

/// Drives the real main window with mouse and key events. Each test starts with an empty window and no settings.
/// A step that cannot be done throws, which fails the test.
class WindowTest : public testing::Test {
 protected:
  WindowTest();
  ~WindowTest() override;

  /// Throws the window away without closing it, as a crash would, and starts another.
  void restart();

  Session& session() { return *session_; }
  Document& document() { return session_->document; }
  MainWindow& window() { return *window_; }
  ViewportWidget& viewport();
  ClashTable& table();

  // Files, in a folder of this test's own.
  QString path(const QString& name) const { return folder_.filePath(name); }
  QString write(const QString& name, const QByteArray& bytes) const;
  /// An OBJ file; `name` ends in .obj.
  QString writeBoxes(const QString& name, const std::vector<NamedBox>& boxes) const;
  static QByteArray read(const QString& file);

  /// Drops the files on the window. open() then waits for the list and the picture.
  void drop(const QStringList& paths);
  void open(const QStringList& paths);
  void openBoxes(const std::vector<NamedBox>& boxes) { open({writeBoxes("boxes.obj", boxes)}); }

  /// Runs the event loop until the condition holds, for up to patienceMs().
  void waitUntil(const std::function<bool()>& condition, const char* what = "a condition") const;
  virtual int patienceMs() const { return 60000; }
  /// Until nothing is being read, checked, listed, reported or drawn.
  void settle();

  /// A widget or an action, by its object name.
  template <class Type>
  Type& find(const QString& name, const QObject* within = nullptr) {
    Type* found = (within != nullptr ? within : window_.get())->findChild<Type*>(name);
    if (found == nullptr) throw std::runtime_error("There is no " + name.toStdString());
    return *found;
  }
  /// The action must be enabled.
  void trigger(const QString& action);
  static void click(QWidget& widget);
  /// The visible button under `parent` that has this text.
  static void clickButton(QWidget& parent, const QString& text);
  /// Replaces the text of a field, and presses Return unless told not to.
  static void type(QWidget& field, const QString& text, bool enter = true);
  /// To the widget that has the focus, as shortcuts are.
  void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

  /// Says beforehand what to do with the next modal dialog. One that comes with no answer ready fails the test.
  void answer(std::function<void(QDialog&)> act) { answers_.push_back(std::move(act)); }
  void answerWithButton(const QString& text);
  void answerWithFile(const QString& file);
  /// Returns once the dialogs that were expected have come and gone.
  void awaitAnswers();

  // The mouse in the viewport, at the place where a point of the scene is drawn. Moves keep the buttons held.
  void mouseTo(const Vec3& point, Qt::KeyboardModifiers modifiers = {});
  void mouseDown(const Vec3& point, Qt::KeyboardModifiers modifiers = {});
  void mouseUp(const Vec3& point, Qt::KeyboardModifiers modifiers = {});
  void clickAt(const Vec3& point, Qt::KeyboardModifiers modifiers = {});
  QColor colourAt(const Vec3& point);

  PartId part(std::string_view name);
  QString headline();
  /// Each line of the clash list, as "Beam, Pipe | Hard, 50 mm | New".
  std::vector<std::string> lines();
  void clickLine(int line);
  /// Empty if no notice is shown on this topic.
  std::string notice(const QString& topic);

 private:
  void answerDialog();
  void sendMouse(QEvent::Type type, const Vec3& point, Qt::KeyboardModifiers modifiers);

  QTemporaryDir folder_;
  std::unique_ptr<Session> session_;
  std::unique_ptr<MainWindow> window_;
  std::deque<std::function<void(QDialog&)>> answers_;
  QTimer dialogWatch_;
  Qt::MouseButtons buttons_;
};

}  // namespace clashpoint
