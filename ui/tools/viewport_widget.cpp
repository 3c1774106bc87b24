#include "ui/tools/viewport_widget.h"

#include <QMenu>

#include "ui/tools/commands.h"
#include "ui/tools/measure_panel.h"
#include "ui/tools/move_panel.h"
#include "ui/tools/overlay.h"
#include "ui/tools/section_panel.h"

namespace clashpoint {

ViewportWidget::ViewportWidget(Document& document, QWidget* parent) : QOpenGLWidget(parent) {
  // Not in the initialiser list: making these sends events, and event() looks at workbench_.
  workbench_ = std::make_unique<Workbench>(document, *this);
  commands_ = new Commands(*workbench_, *this);
  overlay_ = new Overlay(*workbench_, *this);
  setObjectName("viewport");
  setAccessibleName(tr("3D view"));
  setMinimumSize(240, 180);
  addPanels();
  connect(&workbench_->view, &View::sketchChanged, this, [this] {
    if (std::exchange(hint_, hint()) != hint()) emit hintChanged(hint_);
  });
  connect(workbench_.get(), &Workbench::menuRequested, this, [this](const QPoint& at) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(commands_->contextMenu);
    menu->popup(at);
  });
}

ViewportWidget::~ViewportWidget() {
  // They refer to the workbench, which goes before QObject's destructor would get to them.
  delete overlay_;
  delete commands_;
  for (const QPointer<QWidget>& panel : panels_) delete panel;
  workbench_.reset();
}

void ViewportWidget::addPanels() {
  Workbench& workbench = *workbench_;
  panels_ = {new MovePanel(workbench), new MeasurePanel(workbench), new SectionPanel(workbench)};
  const std::map<const Tool*, QWidget*> panelOf{{&workbench.move, panels_[0]},
                                                {&workbench.point, panels_[1]},
                                                {&workbench.measure, panels_[1]},
                                                {&workbench.section, panels_[2]}};
  connect(&workbench, &Workbench::toolChanged, this, [this, panelOf] {
    if (const auto found = panelOf.find(&workbench_->current()); found != panelOf.end())
      emit panelWanted(found->second);
  });
}

QList<QAction*> ViewportWidget::toolBarActions() const { return commands_->toolBar; }
QList<QAction*> ViewportWidget::viewMenuActions() const { return commands_->viewMenu; }
QList<QAction*> ViewportWidget::toolsMenuActions() const { return commands_->toolsMenu; }
QList<QAction*> ViewportWidget::exportActions() const { return commands_->exports; }
QList<QWidget*> ViewportWidget::panels() const { return {panels_.begin(), panels_.end()}; }

QString ViewportWidget::hint() const { return workbench_->hint(); }

void ViewportWidget::lookAt(const Box& box, const Vec3& direction) {
  ViewCamera camera = workbench_->view.camera();
  camera.lookAlong(direction);
  camera.fit(box);
  workbench_->view.setCamera(camera);
}

std::optional<QPointF> ViewportWidget::toScreen(const Vec3& point) const {
  const std::optional<Pixel> pixel = workbench_->view.camera().project(point);
  return pixel ? std::optional(toPoint(*pixel)) : std::nullopt;
}

bool ViewportWidget::settled() const { return workbench_->picture.settled() && !workbench_->view.flying(); }

void ViewportWidget::initializeGL() { workbench_->picture.attach(); }

void ViewportWidget::paintGL() { workbench_->picture.paint(); }

void ViewportWidget::resizeEvent(QResizeEvent* event) {
  workbench_->view.resize({width(), height()});
  overlay_->resize(size());
  QOpenGLWidget::resizeEvent(event);
}

bool ViewportWidget::event(QEvent* event) {
  return (workbench_ && workbench_->handle(*event)) || QOpenGLWidget::event(event);
}

}  // namespace clashpoint
