#pragma once

#include <QMainWindow>

namespace clashpoint {

class ClashPanel;
class ModelPanel;
class Session;
class ViewportWidget;

/// The 3D view with the panels docked around it.
class Workspace : public QMainWindow {
  Q_OBJECT

 public:
  explicit Workspace(Session& session);

  /// Null if this machine has no usable OpenGL.
  ViewportWidget* viewport() const { return viewport_; }
  ModelPanel& models() const { return *models_; }
  ClashPanel& clashes() const { return *clashes_; }

  /// One to show or hide each panel.
  QList<QAction*> panelActions() const;
  void resetLayout();
  void rememberLayout() const;

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  QDockWidget* dock(QWidget* panel);
  void addTab(QWidget* panel);
  void reveal(const QWidget* panel);

  ViewportWidget* viewport_ = nullptr;
  ModelPanel* models_;
  ClashPanel* clashes_;
  /// The properties and the tools' panels.
  QTabWidget* tabs_;
  QList<QDockWidget*> docks_;
  bool laidOut_ = false;
};

}  // namespace clashpoint
