#include "ui/window/shortcuts_dialog.h"

#include <QCoreApplication>
#include <QDialog>
#include <QHeaderView>
#include <QMainWindow>
#include <QMenuBar>
#include <QTreeWidget>

#include "ui/common/widgets.h"

namespace clashpoint {
namespace {

void listShortcuts(const QMenu& menu, QTreeWidgetItem& under) {
  for (const QAction* action : menu.actions()) {
    if (action->menu() != nullptr) listShortcuts(*action->menu(), under);
    if (action->shortcut().isEmpty()) continue;
    under.addChild(
        new QTreeWidgetItem({action->text().remove('&'), action->shortcut().toString(QKeySequence::NativeText)}));
  }
}

}  // namespace

void showShortcuts(QMainWindow& window) {
  auto* tree = new QTreeWidget;
  tree->setColumnCount(2);
  tree->setHeaderHidden(true);
  tree->setSelectionMode(QAbstractItemView::NoSelection);
  tree->header()->resizeSection(0, 290);
  QFont bold = tree->font();
  bold.setBold(true);
  for (const QAction* entry : window.menuBar()->actions()) {
    auto* heading = new QTreeWidgetItem(tree, {entry->iconText()});
    heading->setFont(0, bold);
    listShortcuts(*entry->menu(), *heading);
  }
  tree->expandAll();

  auto* dialog = new QDialog(&window);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(QCoreApplication::translate("Shortcuts", "Keyboard shortcuts"));
  dialog->setLayout(column({tree}));
  dialog->layout()->setContentsMargins(12, 12, 12, 12);
  dialog->resize(460, 640);
  dialog->show();
}

}  // namespace clashpoint
