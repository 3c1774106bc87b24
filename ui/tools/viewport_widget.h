#pragma once

#include <QOpenGLWidget>
#include <QPointer>

#include <memory>
#include <optional>

#include "core/geometry/box.h"

namespace clashpoint {

class Commands;
class Document;
class Workbench;

/// The 3D view of a document, with its tools. It follows the document by itself: it frames newly opened models and the
/// chosen clash, and draws only when something has changed.
///
/// Its actions have object names ("tool.move", "view.fit-all") and carry their own shortcuts, which are listed in
/// docs/mouse-and-keys.md. They are its children, so findChild<QAction*>() finds them.
class ViewportWidget : public QOpenGLWidget {
  Q_OBJECT

 public:
  explicit ViewportWidget(Document& document, QWidget* parent = nullptr);
  ~ViewportWidget() override;

  /// For the main tool bar: the tools, then the commonest view commands. Separators are among them.
  QList<QAction*> toolBarActions() const;
  /// The contents of the View menu (camera, visibility, colours) and of the Tools menu.
  QList<QAction*> viewMenuActions() const;
  QList<QAction*> toolsMenuActions() const;
  /// For the File menu: save the view as an image, export the points or the moved scene.
  QList<QAction*> exportActions() const;

  /// The tools' panels, for the main window to dock. They go when the view does. Each has a windowTitle() and an
  /// objectName().
  QList<QWidget*> panels() const;

  /// What the mouse and the modifier keys will do now, as plain text.
  QString hint() const;

  /// Puts the camera at once where it sees `box` along `direction`.
  void lookAt(const Box& box, const Vec3& direction);
  /// Where a point is drawn, in the widget's logical pixels; nothing if it is behind the camera.
  std::optional<QPointF> toScreen(const Vec3& point) const;
  /// Whether the camera rests and the whole scene is drawn, so that grabFramebuffer() gives the final picture.
  bool settled() const;

  Workbench& workbench() const { return *workbench_; }

 signals:
  void hintChanged(const QString& hint);
  /// The tool now in use has this panel, so it should be brought to the front.
  void panelWanted(QWidget* panel);

 protected:
  void initializeGL() override;
  void paintGL() override;
  void resizeEvent(QResizeEvent* event) override;
  bool event(QEvent* event) override;

 private:
  void addPanels();

  std::unique_ptr<Workbench> workbench_;
  Commands* commands_ = nullptr;
  QWidget* overlay_ = nullptr;
  QList<QPointer<QWidget>> panels_;
  QString hint_;
};

}  // namespace clashpoint
