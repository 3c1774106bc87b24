#include "ui/window/menus.h"

#include <QActionGroup>
#include <QApplication>
#include <QInputDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>
#include <numeric>

#include "ui/common/preferences.h"
#include "ui/common/widgets.h"
#include "ui/document/icons.h"
#include "ui/panels/clash_panel.h"
#include "ui/panels/coverage_dialog.h"
#include "ui/panels/tests_dialog.h"
#include "ui/panels/wording.h"
#include "ui/session/session.h"
#include "ui/tools/viewport_widget.h"
#include "ui/window/main_window.h"
#include "ui/window/project_commands.h"
#include "ui/window/report_commands.h"
#include "ui/window/shortcuts_dialog.h"
#include "ui/window/workspace.h"

namespace clashpoint {

Menus::Menus(MainWindow& window) : QObject(&window), window_(window), session_(window.session()) {
  QMenuBar& bar = *window.menuBar();
  fillFileMenu(*bar.addMenu(tr("&File")));
  fillEditMenu(*bar.addMenu(tr("&Edit")));
  fillViewMenu(*bar.addMenu(tr("&View")));
  if (const ViewportWidget* viewport = window.workspace().viewport()) {
    bar.addMenu(tr("&Tools"))->addActions(viewport->toolsMenuActions());
  }
  fillReviewMenu(*bar.addMenu(tr("&Review")));
  fillHelpMenu(*bar.addMenu(tr("&Help")));
  fillToolBar();

  connect(&session_.checker, &Checker::stateChanged, this, &Menus::enable);
  connect(&session_.store, &ProjectStore::changed, this, &Menus::enable);
  connect(&window.reports().task(), &Task::runningChanged, this, &Menus::enable);
  enable();
}

QAction* Menus::add(QMenu& menu, const Command& command, const std::function<void()>& act) {
  auto* action = new QAction(command.text, this);
  action->setObjectName(command.name);
  action->setShortcut(command.shortcut);
  if (command.icon != nullptr) action->setIcon(themedIcon(command.icon));
  if (!command.shortcut.isEmpty()) {
    action->setToolTip(
        QStringLiteral("%1 (%2)").arg(action->toolTip(), command.shortcut.toString(QKeySequence::NativeText)));
  }
  connect(action, &QAction::triggered, this, act);
  menu.addAction(action);
  return action;
}

QAction* Menus::named(const char* name) const { return findChild<QAction*>(name); }

void Menus::fillFileMenu(QMenu& menu) {
  ProjectCommands& projects = window_.projects();
  ReportCommands& reports = window_.reports();
  add(menu, {"file.open", tr("&Open Models or a Project…"), QKeySequence::Open, "open"},
      [&] { projects.browse(true); });
  QMenu* recent = menu.addMenu(tr("Open &Recent"));
  connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
  add(menu, {"file.reload", tr("Re&load Models"), tr("F5"), "reload"},
      [this] { session_.reload(session_.project->models); });
  menu.addSeparator();
  add(menu, {"file.save", tr("&Save Project"), QKeySequence::Save, "save"}, [&] { projects.save(); });
  add(menu, {"file.save-as", tr("Save Project &As…"), tr("Ctrl+Shift+S")}, [&] { projects.saveAs(); });
  add(menu, {"file.close", tr("&Close Project"), tr("Ctrl+W")}, [&] { projects.closeProject(); });
  menu.addSeparator();
  add(menu, {"file.export", tr("&Export Report…"), tr("Ctrl+E"), "report"}, [&] { reports.exportReport(); });
  if (const ViewportWidget* viewport = window_.workspace().viewport()) menu.addActions(viewport->exportActions());
  add(menu, {"file.import-bcf", tr("&Import BCF…")}, [&] { reports.importBcf(); });
  menu.addSeparator();
  add(menu, {"file.quit", tr("&Quit"), tr("Ctrl+Q")}, [this] { window_.close(); })->setMenuRole(QAction::QuitRole);
}

void Menus::fillRecentMenu(QMenu& menu) {
  menu.clear();
  const QList<QStringList> entries = preferences::recent();
  for (const QStringList& paths : entries) {
    menu.addAction(withoutMnemonic(preferences::recentTitle(paths)), this,
                   [this, paths] { window_.projects().openAfresh(paths); });
  }
  menu.addSeparator();
  menu.addAction(tr("Clear the List"), this, preferences::clearRecent)->setEnabled(!entries.empty());
}

void Menus::fillEditMenu(QMenu& menu) {
  Document& document = session_.document;
  QAction* undo = document.undoStack.createUndoAction(this, tr("&Undo"));
  undo->setObjectName("edit.undo");
  undo->setIcon(themedIcon("undo"));
  undo->setShortcuts(QKeySequence::Undo);
  QAction* redo = document.undoStack.createRedoAction(this, tr("&Redo"));
  redo->setObjectName("edit.redo");
  redo->setIcon(themedIcon("redo"));
  redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
  // Their texts hold the names of parts, which must not become rich text.
  undo->setToolTip(tr("Undo"));
  redo->setToolTip(tr("Redo"));
  menu.addActions({undo, redo});
  menu.addSeparator();
  add(menu, {"edit.select-all", tr("Select &All Parts"), QKeySequence::SelectAll}, [&document] {
    std::vector<PartId> parts(document.stage.scene().partCount());
    std::iota(parts.begin(), parts.end(), 0);
    std::erase_if(parts, [&](PartId part) { return document.visibility.isHidden(part); });
    document.selection.set(std::move(parts));
  });
  add(menu, {"edit.select-none", tr("Select &None"), tr("Ctrl+Shift+A")}, [&document] {
    document.selection.clear();
    document.focus.clear();
  });
  menu.addSeparator();
  add(menu, {"edit.author", tr("&Your Name…")}, [this] {
    const QString name =
        QInputDialog::getText(&window_, tr("Your name"), tr("The name on your comments and BCF topics:"),
                              QLineEdit::Normal, preferences::author());
    if (!name.trimmed().isEmpty()) preferences::setAuthor(name.trimmed());
  });
}

void Menus::fillViewMenu(QMenu& menu) {
  Workspace& workspace = window_.workspace();
  Appearance& appearance = session_.document.appearance;
  if (workspace.viewport() != nullptr) menu.addActions(workspace.viewport()->viewMenuActions());
  menu.addSeparator();
  QMenu* units = menu.addMenu(tr("&Units"));
  auto* oneUnit = new QActionGroup(this);
  for (const Unit unit : {Unit::Millimetre, Unit::Centimetre, Unit::Metre, Unit::Inch, Unit::Foot}) {
    QAction* action = units->addAction(unit == Unit::Foot ? tr("Feet and Inches") : Wording::of(unit), this,
                                       [&appearance, unit] { appearance.setUnit(unit); });
    action->setCheckable(true);
    action->setChecked(appearance.unit() == unit);
    oneUnit->addAction(action);
    connect(&appearance, &Appearance::unitChanged, action,
            [&appearance, action, unit] { action->setChecked(appearance.unit() == unit); });
  }
  QAction* dark = add(menu, {"view.dark", tr("&Dark Theme"), tr("Ctrl+Shift+D")},
                      [&appearance] { appearance.setDark(!appearance.isDark()); });
  dark->setCheckable(true);
  dark->setChecked(appearance.isDark());
  QMenu* panels = menu.addMenu(tr("Pa&nels"));
  panels->addActions(workspace.panelActions());
  panels->addSeparator();
  add(*panels, {"view.reset-layout", tr("&Reset the Layout")}, [&workspace] { workspace.resetLayout(); });
}

void Menus::fillReviewMenu(QMenu& menu) {
  add(menu, {"review.tests", tr("&Tests and Rules…"), tr("Ctrl+T"), "tests"},
      [this] { showTestsDialog(session_, &window_); });
  add(menu, {"review.coverage", tr("&What Was Checked…")}, [this] { showCoverage(session_, &window_); });
  menu.addSeparator();
  menu.addActions(window_.workspace().clashes().actions());
}

void Menus::fillHelpMenu(QMenu& menu) {
  add(menu, {"help.keys", tr("&Keyboard Shortcuts"), tr("F1")}, [this] { showShortcuts(window_); });
  add(menu, {"help.about", tr("&About Clashpoint")}, [this] {
    QMessageBox::about(&window_, tr("About Clashpoint"),
                       tr("<h3>Clashpoint %1</h3><p>Finds where the parts of 3D models collide.</p>"
                          "<p>MIT licence. Built with Qt, OpenSceneGraph and Assimp.</p>")
                           .arg(QApplication::applicationVersion()));
  })->setMenuRole(QAction::AboutRole);
}

void Menus::fillToolBar() {
  QToolBar* bar = toolBar_ = window_.addToolBar(tr("Tools"));
  bar->setMovable(false);
  bar->setIconSize({20, 20});
  bar->addActions({named("file.open"), named("file.save")});
  bar->addSeparator();
  bar->addActions({named("edit.undo"), named("edit.redo")});
  if (const ViewportWidget* viewport = window_.workspace().viewport()) {
    bar->addSeparator();
    bar->addActions(viewport->toolBarActions());
  }
  auto* gap = new QWidget;
  gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  bar->addWidget(gap);
  for (const auto& [name, text] : {std::pair{"file.open", tr("Open")},
                                   {"review.tests", tr("Tests and rules")},
                                   {"file.export", tr("Export report")}}) {
    QAction* action = named(name);
    action->setIconText(text);
    if (bar->widgetForAction(action) == nullptr) bar->addAction(action);
    qobject_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  }
}

void Menus::enable() {
  const bool hasModels = !session_.project->models.empty();
  const bool checked = session_.checker.state() == Checker::State::Done;
  for (const char* name : {"file.save", "file.save-as", "file.close"}) {
    named(name)->setEnabled(hasModels || !session_.store.path().empty() || session_.store.modified());
  }
  for (const char* name : {"review.tests", "edit.select-all", "edit.select-none"}) named(name)->setEnabled(hasModels);
  for (const char* name : {"file.import-bcf", "review.coverage"}) named(name)->setEnabled(checked);
  toolBar_->setVisible(hasModels);
  named("file.reload")->setEnabled(hasModels && !session_.loader.reading());
  named("file.export")->setEnabled(checked && !window_.reports().task().running());
}

}  // namespace clashpoint
