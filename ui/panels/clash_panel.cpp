#include "ui/panels/clash_panel.h"

#include <QMenu>

#include "ui/common/widgets.h"
#include "ui/panels/filter_bar.h"
#include "ui/panels/matrix_view.h"
#include "ui/panels/review_panel.h"
#include "ui/panels/summary_header.h"
#include "ui/panels/test_bar.h"
#include "ui/session/session.h"

namespace clashpoint {

ClashPanel::ClashPanel(Session& session) {
  setObjectName("clashes");
  setWindowTitle(tr("Clashes"));
  auto* filters = new FilterBar(session);
  auto* matrix = new MatrixView(session);
  auto* table = new ClashTable(session);
  auto* review = new ReviewPanel(session, *table);
  matrix->hide();
  QBoxLayout* top = column({new SummaryHeader(session), new TestBar(session), filters, matrix}, 10);
  top->setContentsMargins(12, 10, 12, 8);
  QBoxLayout* whole = column({table, review}, 0);
  whole->insertLayout(0, top);
  whole->setStretchFactor(table, 1);
  setLayout(whole);

  connect(filters, &FilterBar::matrixWanted, matrix, &QWidget::setVisible);
  // The review panel takes its room from the table, which may push the chosen line out of sight.
  const auto keepInSight = [table] {
    if (table->chosen().rows.size() == 1 || table->chosen().group != nullptr) table->scrollTo(table->currentIndex());
  };
  connect(table, &ClashTable::chosenChanged, this, [=] {
    whole->activate();
    keepInSight();
  });
  table->setContextMenuPolicy(Qt::CustomContextMenu);
  connect(table, &QWidget::customContextMenuRequested, this, [=](const QPoint& at) {
    QMenu::exec(review->reviewActions(), table->viewport()->mapToGlobal(at), nullptr, table);
  });

  const auto add = [this](const QString& text, const char* name, const QKeySequence& shortcut,
                          const std::function<void()>& act) {
    QAction* action = addAction(text, shortcut);
    action->setObjectName(name);
    connect(action, &QAction::triggered, this, act);
  };
  const auto stepping = [table](int direction) {
    return [=] {
      // So that the arrow keys go on from there.
      table->setFocus();
      table->step(direction);
    };
  };
  add(tr("&Next Clash"), "review.next", tr("F8"), stepping(+1));
  add(tr("&Previous Clash"), "review.previous", tr("Shift+F8"), stepping(-1));
  add(tr("&Find Clashes"), "review.find", QKeySequence::Find, [this, filters] {
    emit wanted();
    filters->startSearch();
  });
  auto* separator = new QAction(this);
  separator->setSeparator(true);
  addAction(separator);
  addActions(review->reviewActions());
}

}  // namespace clashpoint
