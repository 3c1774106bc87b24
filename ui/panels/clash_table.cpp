#include "ui/panels/clash_table.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

#include "ui/common/widgets.h"
#include "ui/panels/clash_delegate.h"
#include "ui/session/session.h"

namespace clashpoint {
namespace {

/// Qt's selections slow down with the number of their ranges.
constexpr std::size_t kMostBookmarks = 300;

}  // namespace

ClashTable::ClashTable(Session& session) : session_(session), model_(new ClashTableModel(session, this)) {
  setObjectName("clashes.table");
  setAccessibleName(tr("Clashes"));
  setModel(model_);
  setItemDelegate(new ClashDelegate(*model_, session.document, this));
  setSelectionBehavior(SelectRows);
  setVerticalScrollMode(ScrollPerPixel);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setTabKeyNavigation(false);
  setShowGrid(false);
  verticalHeader()->hide();
  verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
  verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 12);
  QHeaderView* header = horizontalHeader();
  // To draw itself, a header asks of every row whether it is selected.
  header->setSelectionModel(new QItemSelectionModel(model_, this));
  header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  header->setSectionResizeMode(QHeaderView::Fixed);
  header->setSectionResizeMode(ClashTableModel::kParts, QHeaderView::Stretch);
  header->resizeSection(ClashTableModel::kClash, fontMetrics().horizontalAdvance(tr("Contained")) + 40);
  header->resizeSection(ClashTableModel::kStatus, fontMetrics().horizontalAdvance(tr("by trial move")) + 16);
  header->setSortIndicator(ClashTableModel::kClash, Qt::DescendingOrder);
  setSortingEnabled(true);

  connect(model_, &QAbstractItemModel::modelAboutToBeReset, this, &ClashTable::rememberPlace);
  connect(model_, &QAbstractItemModel::modelReset, this, &ClashTable::restorePlace);
  connect(this, &QTableView::doubleClicked, this, [this](const QModelIndex& index) { toggle(index.row()); });
  Document& document = session.document;
  connect(&document.focus, &ClashFocus::chosen, this, &ClashTable::followView);
  connect(&document.focus, &ClashFocus::changed, this, [this] {
    if (session_.document.focus.empty()) followView();
  });
  const auto redraw = [this] { viewport()->update(); };
  connect(&document.selection, &Selection::changed, this, redraw);
  connect(&document.appearance, &Appearance::unitChanged, this, redraw);
  connect(&session.checker, &Checker::stateChanged, this, [=, this] {
    if (model_->rowCount() == 0) redraw();
  });
}

void ClashTable::step(int lines) {
  finishTyping();
  const int count = model_->rowCount();
  if (count == 0) return;
  const int from = selectionModel()->hasSelection() ? currentIndex().row() : lines > 0 ? -1 : count;
  chooseLine(std::clamp(from + lines, 0, count - 1));
}

void ClashTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
  // QTableView's own tells the headers, row by row.
  QAbstractItemView::selectionChanged(selected, deselected);  // NOLINT(bugprone-parent-virtual-call)
  if (syncing_) return;
  collectChosen();
  const QScopedValueRollback guard(syncing_, true);
  if (chosen_.listing) session_.list.focusOn(*chosen_.listing, chosen_.rows);
}

void ClashTable::keyPressEvent(QKeyEvent* event) {
  int line = currentIndex().row();
  const int key = event->key();
  if (line >= 0 && (key == Qt::Key_Left || key == Qt::Key_Right)) {
    while (key == Qt::Key_Left && model_->line(line).nested) --line;
    chooseLine(line);
    model_->setExpanded(line, key == Qt::Key_Right);
  } else if (line >= 0 && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
    toggle(line);
  } else if (key == Qt::Key_Escape) {
    clearSelection();
  } else if (key == Qt::Key_Home || key == Qt::Key_End) {
    step(key == Qt::Key_Home ? -2 * model_->rowCount() : 2 * model_->rowCount());
  } else if (event->text().trimmed().isEmpty() || event->matches(QKeySequence::SelectAll) ||
             event->matches(QKeySequence::Copy)) {
    // A typed letter would have Qt search every row.
    QTableView::keyPressEvent(event);
  }
}

void ClashTable::mousePressEvent(QMouseEvent* event) {
  const int line = rowAt(event->pos().y());
  if (line >= 0 && event->pos().x() < ClashDelegate::kGutter && model_->line(line).group != nullptr) {
    toggle(line);
  } else {
    QTableView::mousePressEvent(event);
  }
}

void ClashTable::paintEvent(QPaintEvent* event) {
  QTableView::paintEvent(event);
  if (model_->rowCount() > 0) return;
  QPainter painter(viewport());
  painter.setPen(session_.document.appearance.colours().mutedText);
  painter.drawText(viewport()->rect().adjusted(32, 0, -32, 0), Qt::AlignCenter | Qt::TextWordWrap, emptyText());
}

void ClashTable::collectChosen() {
  chosen_ = {};
  if (const auto& arrangement = model_->arrangement()) {
    chosen_.listing = arrangement->listing;
    std::vector<bool> taken(arrangement->listing->rows.size());
    const QItemSelection selection = selectionModel()->selection();
    for (const QItemSelectionRange& range : selection) {
      for (int line = range.top(), last = range.bottom(); line <= last; ++line) {
        for (const std::uint32_t row : model_->rowsOf(line)) {
          if (!taken[row]) chosen_.rows.push_back(row);
          taken[row] = true;
        }
      }
    }
    if (selection.size() == 1 && selection.front().height() == 1) {
      chosen_.group = model_->line(selection.front().top()).group;
    }
  }
  emit chosenChanged();
}

void ClashTable::chooseLine(int line) {
  selectionModel()->setCurrentIndex(model_->index(line, 0),
                                    QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

bool ClashTable::selectQuietly(std::span<const Bookmark> bookmarks) {
  const QScopedValueRollback guard(syncing_, true);
  // Opening a group shifts the lines below it, so all are opened first.
  for (const Bookmark& bookmark : bookmarks) model_->reveal(bookmark.id, bookmark.isGroup);
  QItemSelection selection;
  for (const Bookmark& bookmark : bookmarks) {
    const int line = model_->reveal(bookmark.id, bookmark.isGroup);
    if (line >= 0) selection.select(model_->index(line, 0), model_->index(line, ClashTableModel::kColumnCount - 1));
  }
  selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
  if (!selection.empty()) selectionModel()->setCurrentIndex(selection.front().topLeft(), QItemSelectionModel::NoUpdate);
  collectChosen();
  return !selection.empty();
}

void ClashTable::rememberPlace() {
  place_ = {.scroll = verticalScrollBar()->value()};
  if (!model_->arrangement()) return;
  place_.filter = model_->arrangement()->filter;
  for (const QItemSelectionRange& range : selectionModel()->selection()) {
    for (int number = range.top(); number <= range.bottom(); ++number) {
      const ClashLine line = model_->line(number);
      if (place_.bookmarks.empty()) {
        place_.firstLine = number;
        place_.status = line.row->status;
      }
      place_.bookmarks.push_back({line.row->id, line.group != nullptr});
      // Part of a selection would be taken for all of it.
      if (place_.bookmarks.size() > kMostBookmarks) return place_.bookmarks.clear();
    }
  }
}

void ClashTable::restorePlace() {
  const bool sameFilter = model_->arrangement() && model_->arrangement()->filter == place_.filter;
  updateGeometries();
  verticalScrollBar()->setValue(sameFilter ? place_.scroll : 0);
  if (selectQuietly(place_.bookmarks)) return;

  // A clash that the user has just closed gives its place to the next.
  const Row* former = place_.bookmarks.empty() ? nullptr : session_.list.find(place_.bookmarks.front().id);
  if (sameFilter && former != nullptr && former->status != place_.status && model_->rowCount() > 0) {
    chooseLine(std::min(place_.firstLine, model_->rowCount() - 1));
  } else {
    session_.document.focus.clear();
  }
}

void ClashTable::followView() {
  if (syncing_) return;
  std::vector<Bookmark> bookmarks;
  const std::vector<Clash>& clashes = session_.document.focus.clashes();
  if (const auto& listing = session_.list.listing(); listing && clashes.size() <= kMostBookmarks) {
    for (const Clash& clash : clashes) bookmarks.push_back({listing->review.plan().idOf(clash)});
  }
  selectQuietly(bookmarks);
}

void ClashTable::toggle(int line) { model_->setExpanded(line, !model_->line(line).expanded); }

QString ClashTable::emptyText() const {
  const auto& arrangement = model_->arrangement();
  if (session_.checker.state() != Checker::State::Done || !arrangement ||
      arrangement->listing != session_.list.listing()) {
    return {};
  }
  if (arrangement->filter.narrows()) return tr("Nothing matches the search or the filter.");
  switch (arrangement->filter.shelf) {
    case Shelf::Open:
      return arrangement->listing->coverage.complete() ? tr("Nothing is open.")
                                                       : tr("Not everything was checked, so there may be clashes.");
    case Shelf::Closed:
      return tr("Clashes come here once they are approved or resolved.");
    case Shelf::SetAside:
      return tr("No rule has set a pair aside.");
    case Shelf::Touches:
      return tr("No parts touch.");
  }
  return {};
}

}  // namespace clashpoint
