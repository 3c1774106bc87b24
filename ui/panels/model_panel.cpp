#include "ui/panels/model_panel.h"

#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTreeView>
#include <numeric>

#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/icons.h"
#include "ui/panels/model_dialog.h"
#include "ui/panels/model_tree.h"
#include "ui/session/session.h"

namespace clashpoint {
namespace {

/// Selecting more than these in the tree would open all of it, and take long.
constexpr int kMostItemsToReveal = 100;
constexpr int kRowsUnfoldedAtFirst = 30;
constexpr int kMostRowsOfSearch = 5000;

/// Gives the name all the room that its note leaves.
class NameDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    const QString note = index.data(ModelTree::kNoteRole).toString();
    if (option.state.testFlag(QStyle::State_Selected)) painter->fillRect(option.rect, option.palette.highlight());
    QStyleOptionViewItem name = option;
    name.rect.adjust(0, 0, -option.fontMetrics.horizontalAdvance(note) - 4, 0);
    QStyledItemDelegate::paint(painter, name, index);
    painter->setPen(index.data(ModelTree::kNoteColourRole).value<QColor>());
    painter->drawText(option.rect.adjusted(0, 0, -2, 0), Qt::AlignRight | Qt::AlignVCenter, note);
  }
};

/// A click on the eye leaves the selection alone.
class TreeView : public QTreeView {
 protected:
  QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index, const QEvent* event) const override {
    return index.column() == ModelTree::kEye ? QItemSelectionModel::NoUpdate
                                             : QTreeView::selectionCommand(index, event);
  }
};

}  // namespace

ModelPanel::ModelPanel(Session& session) : session_(session), tree_(new ModelTree(session, this)), view_(new TreeView) {
  setObjectName("models");
  setWindowTitle(tr("Models"));
  view_->setObjectName("models.tree");
  view_->setAccessibleName(tr("Models"));
  view_->setModel(tree_);
  view_->setHeaderHidden(true);
  view_->setUniformRowHeights(true);
  view_->setIndentation(14);
  view_->setItemDelegateForColumn(ModelTree::kName, new NameDelegate(this));
  view_->setTextElideMode(Qt::ElideMiddle);
  view_->setExpandsOnDoubleClick(false);
  view_->setSelectionMode(QAbstractItemView::ExtendedSelection);
  view_->setContextMenuPolicy(Qt::CustomContextMenu);
  QHeaderView* header = view_->header();
  header->setStretchLastSection(false);
  header->setMinimumSectionSize(10);
  header->setSectionResizeMode(ModelTree::kName, QHeaderView::Stretch);
  header->resizeSection(ModelTree::kEye, 26);

  search_ = searchBox(tr("Search the models"), "models.search");
  QToolButton* add = iconButton("add", tr("Add models"));
  QToolButton* more = iconButton("more", tr("Unit, up axis and offset; reload; remove"), "models.more");
  QBoxLayout* top = row({search_, add, more}, 2);
  top->setContentsMargins(8, 8, 8, 6);
  QBoxLayout* whole = column({view_}, 0);
  whole->insertLayout(0, top);
  setLayout(whole);

  connect(search_, &QLineEdit::textChanged, tree_, &ModelTree::setSearch);
  connect(add, &QToolButton::clicked, this, &ModelPanel::addWanted);
  connect(more, &QToolButton::clicked, this, [=, this] {
    const QModelIndex current = view_->currentIndex();
    showMenu(current.isValid() ? current : tree_->index(0, 0), more->mapToGlobal(more->rect().bottomLeft()));
  });
  connect(view_, &QWidget::customContextMenuRequested, this,
          [this](const QPoint& at) { showMenu(view_->indexAt(at), view_->viewport()->mapToGlobal(at)); });
  connect(view_, &QTreeView::clicked, this, &ModelPanel::toggleHidden);
  connect(view_, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) {
    toggleHidden(index);
    if (index.column() != ModelTree::kEye) session_.document.selection.frame();
  });
  connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ModelPanel::shareSelection);
  connect(tree_, &QAbstractItemModel::modelReset, this, &ModelPanel::unfold);

  Document& document = session.document;
  const auto redraw = [this] { view_->viewport()->update(); };
  connect(&document.selection, &Selection::changed, this, &ModelPanel::followSelection);
  connect(&document.visibility, &Visibility::changed, this, redraw);
  connect(&document.highlights, &Highlights::changed, this, redraw);
  connect(&session.loader, &Loader::readingChanged, this, redraw);
}

std::vector<PartId> ModelPanel::partsOf(const QModelIndex& index) const {
  const auto [first, end] = tree_->partsOf(index);
  std::vector<PartId> parts(end - first);
  std::iota(parts.begin(), parts.end(), first);
  return parts;
}

void ModelPanel::unfold() {
  const bool searching = !search_->text().isEmpty();
  int room = (searching ? kMostRowsOfSearch : kRowsUnfoldedAtFirst) - tree_->rowCount();
  // Whole levels for as long as they fit, but of a search whatever fits.
  for (QModelIndexList level{QModelIndex()}; !level.empty();) {
    QModelIndexList next;
    for (const QModelIndex& parent : std::as_const(level)) {
      for (int row = 0; row < tree_->rowCount(parent); ++row) {
        const QModelIndex index = tree_->index(row, 0, parent);
        const int children = tree_->rowCount(index);
        if (children == 0 || (searching && children > room)) continue;
        room -= children;
        next << index;
      }
    }
    if (room < 0) break;
    for (const QModelIndex& index : std::as_const(next)) view_->expand(index);
    level = next;
  }
  followSelection();
}

void ModelPanel::shareSelection() {
  if (syncing_) return;
  const QScopedValueRollback guard(syncing_, true);
  std::vector<PartId> parts;
  for (const QItemSelectionRange& range : view_->selectionModel()->selection()) {
    for (int row = range.top(), last = range.bottom(); row <= last; ++row) {
      const std::vector<PartId> more = partsOf(tree_->index(row, 0, range.parent()));
      parts.insert(parts.end(), more.begin(), more.end());
    }
  }
  session_.document.selection.set(std::move(parts));
}

void ModelPanel::followSelection() {
  if (syncing_) return;
  const QScopedValueRollback guard(syncing_, true);
  QItemSelection selection;
  const std::vector<PartId>& parts = session_.document.selection.parts();
  const bool isLong = std::ssize(parts) > kMostItemsToReveal;
  for (auto next = parts.begin(); next != parts.end();) {
    QModelIndex index = tree_->indexOf(*next);
    // A long selection shows as the branches that it fills.
    const auto fills = [&](const QModelIndex& branch) {
      const auto [first, end] = tree_->partsOf(branch);
      return first == *next && end - first <= parts.end() - next && next[end - first - 1] == end - 1;
    };
    while (isLong && index.parent().isValid() && fills(index.parent())) index = index.parent();
    if (!index.isValid()) {
      ++next;
      continue;
    }
    const bool isBranch = isLong && fills(index);
    next += isBranch ? tree_->partsOf(index).second - *next : 1;
    selection.select(index, index);
    if (selection.size() <= kMostItemsToReveal) continue;
    selection.clear();
    break;
  }
  view_->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
  if (selection.empty()) return;
  view_->selectionModel()->setCurrentIndex(selection.front().topLeft(), QItemSelectionModel::NoUpdate);
  view_->scrollTo(selection.front().topLeft(), QAbstractItemView::PositionAtCenter);
}

void ModelPanel::toggleHidden(const QModelIndex& index) {
  if (index.column() != ModelTree::kEye) return;
  const auto [first, end] = tree_->partsOf(index);
  Visibility& visibility = session_.document.visibility;
  visibility.setHidden(partsOf(index), visibility.hiddenCount(first, end) == 0);
}

void ModelPanel::showMenu(const QModelIndex& index, const QPoint& at) {
  const ProjectModel* entry = tree_->modelOf(index);
  if (entry == nullptr) return;
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  Document& document = session_.document;
  if (!document.selection.parts().empty()) {
    menu->addAction(tr("Zoom to Selection"), &document.selection, &Selection::frame);
    menu->addAction(tr("Isolate"), [&] { document.visibility.isolate(document.selection.parts()); });
    menu->addAction(tr("Hide"), [&] { document.visibility.setHidden(document.selection.parts(), true); });
    menu->addAction(tr("List Its Clashes"), [this] {
      session_.shown.changeFilter([this](RowFilter& filter) { filter.parts = session_.document.selection.parts(); });
    });
    menu->addSeparator();
  }
  const QString name = fontMetrics().elidedText(pathText(entry->path.filename()), Qt::ElideMiddle, 240);
  menu->addAction(withoutMnemonic(name))->setEnabled(false);
  const ProjectModel model = *entry;
  menu->addAction(tr("Unit, Up Axis and Offset…"), [=, this] { showModelDialog(session_, model, this); });
  menu->addAction(themedIcon("reload"), tr("Reload"), [=, this] { session_.reload({&model, 1}); });
  menu->addAction(tr("Use Another File…"), [=, this] { emit locateWanted(model.key); });
  menu->addAction(themedIcon("remove"), tr("Remove from Project"), [=, this] { session_.loader.remove(model.key); });
  menu->popup(at);
}

}  // namespace clashpoint
