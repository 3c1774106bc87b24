#include "ui/panels/clash_table_model.h"

#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/panels/wording.h"
#include "ui/session/session.h"

namespace clashpoint {

ClashTableModel::ClashTableModel(Session& session, QObject* parent) : QAbstractTableModel(parent), session_(session) {
  connect(&session.shown, &ShownRows::arranged, this, &ClashTableModel::rebuild);
  connect(&session.list, &ClashList::followed, this, &ClashTableModel::followMove);
}

int ClashTableModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : madeCount() + static_cast<int>(places_.size());
}

int ClashTableModel::columnCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : kColumnCount; }

QVariant ClashTableModel::data(const QModelIndex& index, int role) const {
  if (role != Qt::DisplayRole && role != kSecondLineRole && role != Qt::ToolTipRole) return {};
  const auto [first, second] = textOf(line(index.row()), index.column());
  if (role == Qt::ToolTipRole) return plainToolTip((first + '\n' + second).trimmed());
  return role == Qt::DisplayRole ? first : second;
}

QVariant ClashTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal) return {};
  if (role == Qt::InitialSortOrderRole) return section == kClash ? Qt::DescendingOrder : Qt::AscendingOrder;
  return role == Qt::DisplayRole ? QStringList{tr("Parts"), tr("Clash"), tr("Status")}.value(section) : QVariant();
}

void ClashTableModel::sort(int column, Qt::SortOrder order) {
  static_assert(kClash == static_cast<int>(RowOrder::Key::Severity));
  session_.shown.setOrder(
      {static_cast<RowOrder::Key>(column), order == Qt::DescendingOrder, session_.shown.order().grouped});
}

ClashLine ClashTableModel::line(int number) const {
  ClashLine result{.review = &arrangement_->listing->review};
  if (number < madeCount()) {
    result.row = &made_[number];
    return result;
  }
  const Place& place = places_[number - madeCount()];
  const Arrangement::Entry& entry = arrangement_->entries[place.entry];
  result.row = &arrangement_->listing->rows[rowsOf(number).front()];
  if (place.member == kNoIndex) {
    result.group = entry.group;
    result.count = entry.count;
    result.expanded = expanded_.contains(entry.group->id);
    return result;
  }
  result.nested = entry.group != nullptr;
  if (arrangement_->listing == session_.list.listing()) {
    const Row* now = session_.list.find(result.row->id);
    result.gone = now == nullptr || shelfOf(*now) != shelfOf(*result.row);
    if (!result.gone) result.row = now;
  }
  return result;
}

std::span<const std::uint32_t> ClashTableModel::rowsOf(int number) const {
  if (number < madeCount()) return {};
  const Place& place = places_[number - madeCount()];
  const std::span<const std::uint32_t> rows = arrangement_->rowsOf(arrangement_->entries[place.entry]);
  return place.member == kNoIndex ? rows : rows.subspan(place.member, 1);
}

void ClashTableModel::setExpanded(int number, bool expanded) {
  const ClashLine header = line(number);
  if (header.group == nullptr || header.expanded == expanded) return;
  const int last = number + static_cast<int>(header.count);
  if (expanded) {
    beginInsertRows({}, number + 1, last);
    expanded_.insert(header.group->id);
    layOut();
    endInsertRows();
  } else {
    beginRemoveRows({}, number + 1, last);
    expanded_.erase(header.group->id);
    layOut();
    endRemoveRows();
  }
  emit dataChanged(index(number, kParts), index(number, kParts));
}

int ClashTableModel::reveal(ClashId id, bool asGroup) {
  const std::uint32_t row = arrangement_ ? arrangement_->listing->indexOf(id) : kNoIndex;
  const std::uint32_t entry = row == kNoIndex ? kNoIndex : arrangement_->entryOfRow[row];
  if (entry == kNoIndex) return -1;
  const int first = madeCount() + firstPlaces_[entry];
  if (asGroup || arrangement_->entries[entry].group == nullptr) return first;
  setExpanded(first, true);
  const std::span<const std::uint32_t> rows = rowsOf(first);
  return first + 1 + static_cast<int>(std::ranges::find(rows, row) - rows.begin());
}

void ClashTableModel::rebuild() {
  beginResetModel();
  arrangement_ = session_.shown.arrangement();
  made_.clear();
  layOut();
  endResetModel();
  followMove();
}

void ClashTableModel::layOut() {
  places_.clear();
  firstPlaces_.clear();
  for (std::uint32_t number = 0; arrangement_ && number < arrangement_->entries.size(); ++number) {
    const Arrangement::Entry& entry = arrangement_->entries[number];
    firstPlaces_.push_back(static_cast<int>(places_.size()));
    if (entry.group != nullptr) places_.push_back({number, kNoIndex});
    if (entry.group != nullptr && !expanded_.contains(entry.group->id)) continue;
    for (std::uint32_t member = 0; member < entry.count; ++member) places_.push_back({number, member});
  }
}

void ClashTableModel::followMove() {
  if (!arrangement_ || arrangement_->listing != session_.list.listing()) return;
  const Listing& listing = *arrangement_->listing;
  RowMatcher matches(arrangement_->filter, listing.review);
  std::vector<Row> made;
  for (const Row* row : session_.list.changedRows()) {
    if (!matches(*row)) continue;
    const std::uint32_t listed = listing.indexOf(row->id);
    if (listed == kNoIndex || arrangement_->entryOfRow[listed] == kNoIndex) made.push_back(*row);
  }
  std::ranges::sort(made, {}, &Row::id);

  const int added = static_cast<int>(made.size()) - madeCount();
  if (added > 0) beginInsertRows({}, 0, added - 1);
  if (added < 0) beginRemoveRows({}, 0, -added - 1);
  made_ = std::move(made);
  if (added > 0) endInsertRows();
  if (added < 0) endRemoveRows();
  if (rowCount() > 0) emit dataChanged(index(0, 0), index(rowCount() - 1, kColumnCount - 1));
}

std::array<QString, 2> ClashTableModel::textOf(const ClashLine& line, int column) const {
  const Row& row = *line.row;
  if (column == kStatus) return statusOf(line);
  if (column == kClash) {
    const bool measured = line.group != nullptr || !row.live() || session_.list.isMeasured(row.id);
    return {Wording::of(row.kind), measured ? session_.document.appearance.measureOf(row) : QString()};
  }
  if (line.group != nullptr) return {qt(line.group->title), Wording::clashes(line.count)};
  return {qt(line.review->part(row, Side::A).name), qt(line.review->part(row, Side::B).name)};
}

std::array<QString, 2> ClashTableModel::statusOf(const ClashLine& line) const {
  const Row& row = *line.row;
  if (line.gone) return {tr("Gone"), tr("by trial move")};
  if (row.innocent) return {};
  if (row.setAside()) return {Wording::of(Shelf::SetAside), qt(line.review->reasonOf(row))};
  const QString assignee = qt(line.review->notesOf(row).assignee);
  if (line.group != nullptr) {
    return {Wording::of(row.open() ? line.group->status : row.status), assignee};
  }
  if (row.presence == Presence::MadeByMove) return {tr("Made"), tr("by trial move")};
  if (row.presence == Presence::ClearedByMove) return {tr("Cleared"), tr("by trial move")};
  return {Wording::of(row.status), row.presence == Presence::Found ? assignee : Wording::of(row.presence)};
}

}  // namespace clashpoint
