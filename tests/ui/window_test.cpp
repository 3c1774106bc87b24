#include "tests/ui/window_test.h"

#include <fmt/core.h>

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>
#include <QTest>

#include "tests/support/shapes.h"
#include "ui/panels/clash_table.h"
#include "ui/tools/viewport_widget.h"
#include "ui/window/notices.h"
#include "ui/window/report_commands.h"
#include "ui/window/workspace.h"

void PrintTo(const QString& text, std::ostream* out) { *out << '"' << text.toStdString() << '"'; }

namespace clashpoint {
namespace {

void require(bool condition, const std::string& otherwise) {
  if (!condition) throw std::runtime_error(otherwise);
}

}  // namespace

WindowTest::WindowTest() {
  QSettings().clear();
  QDir(qEnvironmentVariable("CLASHPOINT_RECOVERY")).removeRecursively();
  QObject::connect(&dialogWatch_, &QTimer::timeout, [this] { answerDialog(); });
  dialogWatch_.start(5);
  restart();
}

WindowTest::~WindowTest() { EXPECT_TRUE(answers_.empty()) << "A dialog that was expected never came."; }

void WindowTest::restart() {
  window_.reset();
  session_.reset();
  session_ = std::make_unique<Session>();
  window_ = std::make_unique<MainWindow>(*session_);
  window_->resize(1280, 760);
  window_->show();
  require(QTest::qWaitForWindowExposed(window_.get(), 60000), "The window did not appear");
}

ViewportWidget& WindowTest::viewport() {
  require(window_->workspace().viewport() != nullptr, "This display has no OpenGL");
  return *window_->workspace().viewport();
}

ClashTable& WindowTest::table() { return find<ClashTable>("clashes.table"); }

QString WindowTest::write(const QString& name, const QByteArray& bytes) const {
  QDir().mkpath(QFileInfo(path(name)).path());
  QFile file(path(name));
  require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), "Cannot write " + name.toStdString());
  return path(name);
}

QString WindowTest::writeBoxes(const QString& name, const std::vector<NamedBox>& boxes) const {
  std::string text;
  std::size_t first = 1;
  for (const NamedBox& box : boxes) {
    const Mesh mesh = shapes::box(box.low, box.high);
    text += fmt::format("o {}\n", box.name);
    for (const Vec3& vertex : mesh.vertices) text += fmt::format("v {} {} {}\n", vertex.x, vertex.y, vertex.z);
    for (const auto& [a, b, c] : mesh.triangles) text += fmt::format("f {} {} {}\n", first + a, first + b, first + c);
    first += mesh.vertices.size();
  }
  return write(name, QByteArray::fromStdString(text));
}

QByteArray WindowTest::read(const QString& file) {
  QFile source(file);
  require(source.open(QIODevice::ReadOnly), "Cannot read " + file.toStdString());
  return source.readAll();
}

void WindowTest::drop(const QStringList& paths) {
  QList<QUrl> urls;
  for (const QString& file : paths) urls << QUrl::fromLocalFile(file);
  QMimeData data;
  data.setUrls(urls);
  QDragEnterEvent enter({50, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
  QApplication::sendEvent(window_.get(), &enter);
  QDropEvent release({50, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
  QApplication::sendEvent(window_.get(), &release);
  QApplication::sendPostedEvents();
}

void WindowTest::open(const QStringList& paths) {
  drop(paths);
  settle();
}

void WindowTest::waitUntil(const std::function<bool()>& condition, const char* what) const {
  QApplication::processEvents();
  require(QTest::qWaitFor(condition, patienceMs()), std::string("Waited in vain for ") + what);
}

void WindowTest::settle() {
  const ViewportWidget* view = window_->workspace().viewport();
  waitUntil(
      [&] {
        return session_->idle() && !window_->reports().busy() &&
               (view == nullptr || !view->isVisible() || view->settled());
      },
      "the window to settle");
}

void WindowTest::trigger(const QString& action) {
  require(find<QAction>(action).isEnabled(), action.toStdString() + " is disabled");
  find<QAction>(action).trigger();
}

void WindowTest::click(QWidget& widget) {
  QApplication::sendPostedEvents();
  require(widget.isVisible() && widget.isEnabled(), widget.objectName().toStdString() + " cannot be clicked");
  // Near the left, where a check box has its box.
  QTest::mouseClick(&widget, Qt::LeftButton, {}, QPoint(8, widget.height() / 2));
}

void WindowTest::clickButton(QWidget& parent, const QString& text) {
  QApplication::sendPostedEvents();
  for (QAbstractButton* button : parent.findChildren<QAbstractButton*>()) {
    if (button->isVisible() && button->text().remove('&').startsWith(text)) return click(*button);
  }
  require(false, "There is no button " + text.toStdString());
}

void WindowTest::type(QWidget& field, const QString& text, bool enter) {
  field.setFocus();
  QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
  QTest::keyClick(&field, Qt::Key_Backspace);
  // QTest::keyClicks knows only Latin-1.
  for (const QChar letter : text) QTest::sendKeyEvent(QTest::Click, &field, Qt::Key_unknown, letter, {});
  if (enter) QTest::keyClick(&field, Qt::Key_Return);
}

void WindowTest::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
  window_->activateWindow();
  require(QTest::qWaitForWindowActive(window_.get(), 60000), "The window did not become active");
  QTest::keyClick(window_->focusWidget() != nullptr ? window_->focusWidget() : window_.get(), key, modifiers);
}

void WindowTest::answerWithButton(const QString& text) {
  answer([text](QDialog& dialog) { clickButton(dialog, text); });
}

void WindowTest::answerWithFile(const QString& file) {
  answer([this, file](QDialog& dialog) {
    find<QLineEdit>("fileNameEdit", &dialog).setText(file);
    dialog.accept();
  });
}

void WindowTest::awaitAnswers() {
  waitUntil([this] { return answers_.empty() && QApplication::activeModalWidget() == nullptr; }, "a dialog");
}

void WindowTest::answerDialog() {
  auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
  if (dialog == nullptr || dialog->objectName() == "busy") return;
  const QPointer<QDialog> answered = dialog;
  // An exception must not pass through Qt's event loop.
  try {
    require(!answers_.empty(), "No answer is ready for the dialog " + dialog->windowTitle().toStdString());
    answers_.front()(*dialog);
    require(!answered || !answered->isVisible(), "The answer left its dialog open");
  } catch (const std::exception& error) {
    ADD_FAILURE() << error.what();
    if (answered) answered->reject();
  }
  if (!answers_.empty()) answers_.pop_front();
}

void WindowTest::sendMouse(QEvent::Type type, const Vec3& point, Qt::KeyboardModifiers modifiers) {
  // QTest rounds positions to whole pixels, which would blur what a test knows of the point.
  const QPointF at = viewport().toScreen(point).value();
  const Qt::MouseButton button = type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton;
  if (button != Qt::NoButton) buttons_.setFlag(button, type == QEvent::MouseButtonPress);
  QMouseEvent event(type, at, viewport().mapToGlobal(at), button, buttons_, modifiers);
  QApplication::sendEvent(&viewport(), &event);
}

void WindowTest::mouseTo(const Vec3& point, Qt::KeyboardModifiers modifiers) {
  sendMouse(QEvent::MouseMove, point, modifiers);
}

void WindowTest::mouseDown(const Vec3& point, Qt::KeyboardModifiers modifiers) {
  mouseTo(point, modifiers);
  viewport().setFocus();
  sendMouse(QEvent::MouseButtonPress, point, modifiers);
}

void WindowTest::mouseUp(const Vec3& point, Qt::KeyboardModifiers modifiers) {
  sendMouse(QEvent::MouseButtonRelease, point, modifiers);
}

void WindowTest::clickAt(const Vec3& point, Qt::KeyboardModifiers modifiers) {
  mouseDown(point, modifiers);
  mouseUp(point, modifiers);
}

QColor WindowTest::colourAt(const Vec3& point) {
  waitUntil([this] { return viewport().settled(); }, "the picture");
  const QPointF at = viewport().toScreen(point).value() * viewport().devicePixelRatioF();
  return viewport().grabFramebuffer().pixelColor(at.toPoint());
}

PartId WindowTest::part(std::string_view name) {
  const Scene& scene = document().stage.scene();
  for (PartId id = 0; id < scene.partCount(); ++id) {
    if (scene.nodeOf(id).name == name) return id;
  }
  throw std::runtime_error(fmt::format("There is no part {}", name));
}

QString WindowTest::headline() { return find<QLabel>("clashes.headline").text(); }

std::vector<std::string> WindowTest::lines() {
  const QAbstractItemModel& model = *table().model();
  std::vector<std::string> texts;
  for (int line = 0; line < model.rowCount(); ++line) {
    QStringList cells;
    for (int column = 0; column < model.columnCount(); ++column) {
      const QModelIndex cell = model.index(line, column);
      QStringList parts{cell.data().toString(), cell.data(ClashTableModel::kSecondLineRole).toString()};
      parts.removeAll(QString());
      cells << parts.join(", ");
    }
    texts.push_back(cells.join(" | ").toStdString());
  }
  return texts;
}

void WindowTest::clickLine(int line) {
  const QModelIndex cell = table().model()->index(line, 0);
  require(cell.isValid(), "The list has no such line");
  table().scrollTo(cell);
  table().setFocus();
  QTest::mouseClick(table().viewport(), Qt::LeftButton, {}, table().visualRect(cell).center());
}

std::string WindowTest::notice(const QString& topic) { return window_->notices().textOf(topic).toStdString(); }

}  // namespace clashpoint
