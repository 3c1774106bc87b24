#include "ui/session/clash_list.h"

#include "ui/document/document.h"

namespace clashpoint {
namespace {

constexpr std::size_t kMostRowsFollowedInFull = 2000;
constexpr std::size_t kMostRowsInFocus = 20000;

bool isHighlighted(const Row* row) { return row != nullptr && row->open() && row->live(); }

}  // namespace

std::vector<RowChange> rowChanges(const Review& review, const LiveSession::Change& change) {
  std::vector<RowChange> changes;
  for (const Clash& clash : change.before) {
    if (findPair(change.after, clash) == nullptr)
      changes.push_back({review.plan().idOf(clash), review.rowOnceGone(clash)});
  }
  for (const Clash& clash : change.after) {
    const Clash* before = change.after.size() > kMostRowsFollowedInFull ? findPair(change.before, clash) : nullptr;
    if (before != nullptr && before->kind == clash.kind) continue;
    const Row row = review.row(clash);
    changes.push_back({row.id, row});
  }
  return changes;
}

ClashList::ClashList(Document& document) : document_(document) {
  connect(&document.moves, &Moves::ended, this, [this] { beforeDrag_ = {}; });
}

const Row* ClashList::find(ClashId id) const {
  if (const auto found = changed_.find(id); found != changed_.end()) {
    return found->second.row ? &*found->second.row : nullptr;
  }
  const std::uint32_t index = listing_ ? listing_->indexOf(id) : kNoIndex;
  return index == kNoIndex ? nullptr : &listing_->rows[index];
}

std::vector<const Row*> ClashList::changedRows() const {
  std::vector<const Row*> rows;
  for (const auto& [id, change] : changed_) {
    if (change.row) rows.push_back(&*change.row);
  }
  return rows;
}

bool ClashList::isMeasured(ClashId id) const {
  const auto found = changed_.find(id);
  return found == changed_.end() || found->second.effort == Effort::Measure;
}

void ClashList::set(std::shared_ptr<const Listing> listing, std::uint64_t step) {
  const std::vector<Query>& queries = listing->review.plan().queries();
  if (queries.size() != document_.stage.queries().size()) document_.focus.clear();
  document_.stage.setQueries(queries);
  listing_ = std::move(listing);
  std::erase_if(changed_, [&](const auto& entry) { return entry.second.step <= step; });

  openCount_ = clearedCount_ = 0;
  document_.highlights.countNone();
  for (const Row& row : listing_->rows) {
    if (!changed_.contains(row.id)) count(&row, +1);
  }
  for (auto& [id, change] : changed_) {
    if (!change.row) continue;
    listing_->review.refresh({&*change.row, 1});
    count(&*change.row, +1);
  }
  document_.highlights.publish();
  document_.highlights.setStatuses(listing_->partStatuses);
  refreshFocus();
  emit replaced();
}

void ClashList::clear() {
  if (!listing_) return;
  listing_.reset();
  changed_.clear();
  beforeDrag_.clear();
  openCount_ = clearedCount_ = 0;
  document_.focus.clear();
  document_.highlights.countNone();
  document_.highlights.publish();
  document_.highlights.setStatuses({});
  emit replaced();
}

void ClashList::follow(std::span<const RowChange> changes, std::uint64_t step, Effort effort) {
  const bool dragging = effort == Effort::KindOnly && document_.moves.dragging();
  for (const auto& [id, row] : changes) {
    const Row* earlier = find(id);
    if (dragging) beforeDrag_.try_emplace(id, isHighlighted(earlier) ? std::optional<Clash>(*earlier) : std::nullopt);
    count(earlier, -1);
    changed_.insert_or_assign(id, Changed{row, step, effort});
    count(row ? &*row : nullptr, +1);
  }
  document_.highlights.publish();
  if (dragging) publishOutcome();
  refreshFocus();
  emit followed();
}

void ClashList::focusOn(const Listing& listing, std::span<const std::uint32_t> rows) {
  if (rows.size() > kMostRowsInFocus) return document_.focus.clear();
  std::vector<Clash> clashes;
  for (const std::uint32_t index : rows) {
    const Row* row = find(listing.rows[index].id);
    if (row != nullptr && row->hasParts()) clashes.push_back(*row);
  }
  document_.focus.choose(std::move(clashes));
  refreshFocus();
}

void ClashList::count(const Row* row, int change) {
  if (row == nullptr || !row->open()) return;
  openCount_ += change;
  if (row->presence == Presence::ClearedByMove) clearedCount_ += change;
  if (row->live()) document_.highlights.count(*row, change);
}

void ClashList::publishOutcome() {
  DragOutcome outcome;
  for (const auto& [id, before] : beforeDrag_) {
    const Row* now = find(id);
    if (!before && isHighlighted(now)) outcome.made.push_back(*now);
    if (before && !isHighlighted(now)) outcome.cleared.push_back(*before);
  }
  document_.moves.setOutcome(std::move(outcome));
}

void ClashList::refreshFocus() {
  document_.focus.refresh([this](const Clash& clash) -> const Clash* {
    const Row* row = find(listing_->review.plan().idOf(clash));
    return row != nullptr && row->live() ? row : nullptr;
  });
}

}  // namespace clashpoint
