#include "ui/window/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>

#include "ui/common/preferences.h"
#include "ui/common/questions.h"
#include "ui/common/text.h"
#include "ui/common/wait_for.h"
#include "ui/common/widgets.h"
#include "ui/panels/model_panel.h"
#include "ui/session/session.h"
#include "ui/tools/viewport_widget.h"
#include "ui/window/menus.h"
#include "ui/window/notices.h"
#include "ui/window/project_commands.h"
#include "ui/window/report_commands.h"
#include "ui/window/session_notices.h"
#include "ui/window/task_indicator.h"
#include "ui/window/theme.h"
#include "ui/window/welcome_page.h"
#include "ui/window/workspace.h"

namespace clashpoint {
namespace {

QStringList localFiles(const QMimeData& data) {
  QStringList paths;
  for (const QUrl& url : data.urls()) {
    if (url.isLocalFile()) paths << url.toLocalFile();
  }
  return paths;
}

}  // namespace

MainWindow::MainWindow(Session& session) : session_(session) {
  followPreferences();
  notices_ = new Notices(session.document.appearance);
  welcome_ = new WelcomePage;
  workspace_ = new Workspace(session);
  pages_ = new QStackedWidget;
  pages_->addWidget(welcome_);
  pages_->addWidget(workspace_);
  auto* centre = new QWidget;
  QBoxLayout* stack = column({notices_, pages_}, 0);
  stack->setStretchFactor(pages_, 1);
  centre->setLayout(stack);
  setCentralWidget(centre);
  setAcceptDrops(true);
  setContextMenuPolicy(Qt::NoContextMenu);

  projects_ = new ProjectCommands(session, *notices_, this);
  reports_ = new ReportCommands(session, *notices_, this);
  new SessionNotices(session, *notices_, *projects_);
  new Menus(*this);
  fillStatusBar();

  connect(welcome_, &WelcomePage::browseWanted, this, [this] { projects_->browse(true); });
  connect(welcome_, &WelcomePage::openWanted, projects_, &ProjectCommands::open);
  connect(&workspace_->models(), &ModelPanel::addWanted, this, [this] { projects_->browse(false); });
  connect(&workspace_->models(), &ModelPanel::locateWanted, projects_, &ProjectCommands::locate);
  connect(&session.store, &ProjectStore::changed, this, &MainWindow::showProject);
  showProject();

  resize(QSize(1500, 920).boundedTo(screen()->availableSize()));
  restoreGeometry(QSettings().value("geometry").toByteArray());
  projects_->offerRecovery();
}

// A field that lost the focus any later would hand its text to a panel that is half destroyed.
MainWindow::~MainWindow() { finishTyping(); }

void MainWindow::closeEvent(QCloseEvent* event) {
  if (isWaiting()) return event->ignore();
  if (reports_->busy() &&
      Questions::choice(this, tr("A report is still being written."), {}, {tr("Quit Without It")}) != 0) {
    return event->ignore();
  }
  if (!projects_->mayLeave()) return event->ignore();
  reports_->cancel();
  session_.stop();
  QSettings().setValue("geometry", saveGeometry());
  workspace_->rememberLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (!isWaiting() && !localFiles(*event->mimeData()).empty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
  // Later, so that a question does not hold up the program that the files came from.
  QTimer::singleShot(0, this, [this, paths = localFiles(*event->mimeData())] { projects_->open(paths); });
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

void MainWindow::followPreferences() {
  Appearance& appearance = session_.document.appearance;
  const QSettings settings;
  appearance.setDark(settings.value("dark", QApplication::palette().window().color().lightness() < 128).toBool());
  const uint unit = settings.value("unit", static_cast<uint>(appearance.unit())).toUInt();
  appearance.setUnit(static_cast<Unit>(std::min(unit, static_cast<uint>(Unit::Foot))));
  applyTheme(appearance.colours());
  connect(&appearance, &Appearance::themeChanged, this, [&appearance] {
    QSettings().setValue("dark", appearance.isDark());
    applyTheme(appearance.colours());
  });
  connect(&appearance, &Appearance::unitChanged, this,
          [&appearance] { QSettings().setValue("unit", static_cast<uint>(appearance.unit())); });
}

void MainWindow::fillStatusBar() {
  QStatusBar* bar = statusBar();
  bar->setSizeGripEnabled(false);
  bar->setContentsMargins(8, 1, 8, 1);
  QLabel* hint = plainLabel({}, "muted");
  hint->setObjectName("hint");
  hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  hint->setMinimumHeight(fontMetrics().height() + 8);
  bar->addPermanentWidget(hint, 1);
  if (const ViewportWidget* viewport = workspace_->viewport()) {
    const auto showHint = [=, this] {
      hint->setText(pages_->currentWidget() == workspace_ ? viewport->hint() : QString());
    };
    connect(viewport, &ViewportWidget::hintChanged, hint, showHint);
    connect(pages_, &QStackedWidget::currentChanged, hint, showHint);
  }
  const auto add = [bar](const char* name, TaskIndicator* indicator) {
    indicator->setObjectName(name);
    bar->addPermanentWidget(indicator);
  };
  add("progress.reading",
      new TaskIndicator(session_.loader.task(), tr("Reading"), [this] { session_.loader.cancel(); }));
  add("progress.checking", new TaskIndicator(
                               session_.checker.task(), tr("Checking"), [this] { session_.checker.cancel(); },
                               [this] { return !session_.loader.reading() && !session_.document.moves.dragging(); }));
  add("progress.report", new TaskIndicator(reports_->task(), tr("Writing the report"), [this] { reports_->cancel(); }));
}

void MainWindow::showProject() {
  QStringList paths;
  for (const ProjectModel& model : session_.project->models) paths << pathText(model.path);
  const bool untitled = session_.store.path().empty();
  QString name = untitled ? preferences::recentTitle(paths) : projects_->projectName();
  // Qt takes [*] for the place of the mark of unsaved changes, and reads two of them as text.
  setWindowTitle(name.isEmpty() ? QStringLiteral("Clashpoint[*]")
                                : tr("%1[*] – Clashpoint").arg(name.replace("[*]", "[*][*]")));
  setWindowModified(session_.store.modified());
  pages_->setCurrentWidget(paths.empty() ? static_cast<QWidget*>(welcome_) : workspace_);
}

}  // namespace clashpoint
