#include "ui/window/workspace.h"

#include <QDockWidget>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QScrollArea>
#include <QSettings>
#include <QShowEvent>
#include <QTabWidget>

#include "ui/common/widgets.h"
#include "ui/panels/clash_panel.h"
#include "ui/panels/model_panel.h"
#include "ui/panels/properties_panel.h"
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
  return context.makeCurrent(&surface) && !context.isOpenGLES() && context.format().version() >= std::pair(2, 1);
}

}  // namespace

Workspace::Workspace(Session& session)
    : models_(new ModelPanel(session)), clashes_(new ClashPanel(session)), tabs_(new QTabWidget) {
  setWindowFlags(Qt::Widget);
  setDockOptions(AllowTabbedDocks | AllowNestedDocks);
  setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
  setContextMenuPolicy(Qt::NoContextMenu);
  dock(clashes_);
  dock(models_);
  tabs_->setObjectName("tools");
  tabs_->setWindowTitle(tr("Properties and Tools"));
  dock(tabs_)->setTitleBarWidget(new QWidget);
  addTab(new PropertiesPanel(session.document));
  connect(clashes_, &ClashPanel::wanted, this, [this] { reveal(clashes_); });

  if (hasUsableOpenGl()) {
    viewport_ = new ViewportWidget(session.document);
    setCentralWidget(viewport_);
    for (QWidget* panel : viewport_->panels()) addTab(panel);
    connect(viewport_, &ViewportWidget::panelWanted, this, &Workspace::reveal);
  } else {
    QLabel* message = wrappedLabel(tr("There is no 3D view, because this display offers no OpenGL 2.1.\n"
                                      "Update the graphics driver, or install Mesa for software drawing.\n\n"
                                      "Checking, the list and all reports work without it."),
                                   "muted");
    message->setObjectName("no-opengl");
    message->setAlignment(Qt::AlignCenter);
    message->setMargin(30);
    setCentralWidget(message);
  }
}

QList<QAction*> Workspace::panelActions() const {
  QList<QAction*> actions;
  for (const QDockWidget* each : docks_) actions << each->toggleViewAction();
  return actions;
}

void Workspace::resetLayout() {
  for (QDockWidget* each : std::as_const(docks_)) {
    each->setFloating(false);
    removeDockWidget(each);
    addDockWidget(each->isAncestorOf(clashes_) ? Qt::RightDockWidgetArea : Qt::LeftDockWidgetArea, each);
    each->show();
  }
  // In letters, so that the panels suit the font, but never at the cost of the view.
  const int letter = fontMetrics().horizontalAdvance('0');
  const int side = std::min(44 * letter, width() * 22 / 100);
  resizeDocks(docks_, {std::min(62 * letter, width() * 31 / 100), side, side}, Qt::Horizontal);
  resizeDocks(docks_.mid(1), {height() * 55 / 100, height() * 45 / 100}, Qt::Vertical);
}

void Workspace::rememberLayout() const {
  if (laidOut_) QSettings().setValue("layout", saveState());
}

void Workspace::showEvent(QShowEvent* event) {
  QMainWindow::showEvent(event);
  if (event->spontaneous()) return;
  centralWidget()->setFocus();
  // Only now is its size known.
  if (!std::exchange(laidOut_, true) && !restoreState(QSettings().value("layout").toByteArray())) resetLayout();
}

QDockWidget* Workspace::dock(QWidget* panel) {
  auto* body = new QFrame;
  body->setObjectName("dock-body");
  body->setLayout(column({panel}));
  auto* holder = new QDockWidget(panel->windowTitle());
  holder->setObjectName("dock." + panel->objectName());
  holder->setWidget(body);
  addDockWidget(Qt::LeftDockWidgetArea, holder);
  docks_ << holder;
  return holder;
}

void Workspace::addTab(QWidget* panel) {
  auto* scroller = new QScrollArea;
  scroller->setWidget(panel);
  scroller->setWidgetResizable(true);
  scroller->setFrameShape(QFrame::NoFrame);
  tabs_->addTab(scroller, panel->windowTitle());
}

void Workspace::reveal(const QWidget* panel) {
  for (int tab = 0; tab < tabs_->count(); ++tab) {
    if (tabs_->widget(tab)->isAncestorOf(panel)) tabs_->setCurrentIndex(tab);
  }
  for (QDockWidget* each : std::as_const(docks_)) {
    if (!each->isAncestorOf(panel)) continue;
    each->show();
    each->raise();
  }
}

}  // namespace clashpoint
