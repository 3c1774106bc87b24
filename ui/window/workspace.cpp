#include "ui/window/workspace.h"

#include <QDockWidget>
#include <QOffscreenSurface>
#include <QOpenGLContext>

#include "ui/panels/clash_panel.h"
#include "ui/panels/model_panel.h"
#include "ui/panels/properties_panel.h"
#include "ui/panels/widgets.h"
#include "ui/session/session.h"
#include "ui/tools/viewport_widget.h"

namespace clashpoint {
namespace {

/// Asked before the view is made, because one failing OpenGL widget blanks its whole window.
bool hasUsableOpenGl() {
  QOpenGLContext context;
  if (!context.create()) return false;
  QOffscreenSurface surface;
  surface.create();
  return context.makeCurrent(&surface) && !context.isOpenGLES() && context.format().version() >= std::pair(3, 3);
}

}  // namespace

Workspace::Workspace(Session& session) : models_(new ModelPanel(session)), clashes_(new ClashPanel(session)) {
  setWindowFlags(Qt::Widget);
  setDockOptions(AllowTabbedDocks | AllowNestedDocks);
  setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
  setContextMenuPolicy(Qt::NoContextMenu);
  dock(clashes_);
  dock(models_);
  dock(new PropertiesPanel(session.document));
  connect(clashes_, &ClashPanel::wanted, this, [this] { reveal(clashes_); });

  if (hasUsableOpenGl()) {
    viewport_ = new ViewportWidget(session.document);
    setCentralWidget(viewport_);
    for (QWidget* panel : viewport_->panels()) dock(panel);
    connect(viewport_, &ViewportWidget::panelWanted, this, &Workspace::reveal);
  } else {
    QLabel* message = wrappedLabel(tr("There is no 3D view, because this display offers no OpenGL 3.3.\n"
                                      "Update the graphics driver, or install Mesa for software drawing.\n\n"
                                      "Checking, the list and all reports work without it."),
                                   "muted");
    message->setObjectName("no-opengl");
    message->setAlignment(Qt::AlignCenter);
    message->setMargin(30);
    setCentralWidget(message);
  }
  resetLayout();
}

QList<QAction*> Workspace::panelActions() const {
  QList<QAction*> actions;
  for (const QDockWidget* each : docks_) actions << each->toggleViewAction();
  return actions;
}

void Workspace::resetLayout() {
  QDockWidget* const clashes = docks_[0];
  QDockWidget* const models = docks_[1];
  QDockWidget* const properties = docks_[2];
  for (QDockWidget* each : std::as_const(docks_)) removeDockWidget(each);
  addDockWidget(Qt::RightDockWidgetArea, clashes);
  addDockWidget(Qt::LeftDockWidgetArea, models);
  addDockWidget(Qt::LeftDockWidgetArea, properties);
  for (QDockWidget* each : docks_.mid(3)) tabifyDockWidget(properties, each);
  for (QDockWidget* each : std::as_const(docks_)) each->show();
  properties->raise();
  resizeDocks({models, clashes}, {models_->sizeHint().width(), clashes_->sizeHint().width()}, Qt::Horizontal);
  resizeDocks({models, properties}, {500, 360}, Qt::Vertical);
}

QDockWidget* Workspace::dock(QWidget* panel) {
  auto* body = new QFrame;
  body->setObjectName("dock-body");
  body->setLayout(column({panel}));
  auto* holder = new QDockWidget(panel->windowTitle(), this);
  holder->setObjectName("dock." + panel->objectName());
  holder->setWidget(body);
  docks_ << holder;
  return holder;
}

void Workspace::reveal(const QWidget* panel) {
  for (QDockWidget* each : std::as_const(docks_)) {
    if (!each->isAncestorOf(panel)) continue;
    each->show();
    each->raise();
  }
}

}  // namespace clashpoint
