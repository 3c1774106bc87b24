#include "core/review/revision.h"

#include <fmt/core.h>

#include <set>

#include "core/base/error.h"
#include "core/review/causes.h"
#include "core/review/fate.h"
#include "core/review/groups.h"
#include "core/review/record_editor.h"

namespace clashpoint {
namespace {

bool isFound(const Row& row) { return row.presence == Presence::Found && !row.innocent; }

/// Records a clash that this run has found, and counts it.
void findAgain(Record& record, const Row& row, bool isFirst, Changes& changes) {
  const bool wasClosed = record.status == Status::Approved || record.status == Status::Resolved;
  record.status = row.status;
  // A clash that was marked resolved and is still there is not.
  if ((!isFirst && row.status == Status::New) || row.status == Status::Resolved) record.status = Status::Active;
  if (row.setAside() || record.status == Status::Approved) return;
  ++(isFirst ? changes.fresh : wasClosed ? changes.reopened : changes.stillOpen);
}

/// Resolves a clash that this run has not found, if it could have. Returns whether to keep the record.
bool miss(const Plan& plan, Record& record, Changes& changes) {
  if (std::ranges::count(plan.setup().tests, record.test, &Test::id) == 0) return false;
  if (record.presence != Presence::Found) return true;
  const std::optional<Clash> located = locate(plan, record);
  if (!located || isUnchecked(plan, record, *located)) return true;
  const bool removed = located->a == kNoIndex || located->b == kNoIndex;
  if (!removed && !wouldFind(plan, record, *located)) return true;
  if (wasNeverListed(record)) return false;
  // A partial export, or the wrong file, must not cost the review.
  record.statusBefore =
      removed && record.status > Status::Active && record.status != Status::Resolved ? record.status : Status::Active;
  record.status = Status::Resolved;
  record.presence = removed ? Presence::PartRemoved : Presence::Fixed;
  if (removed) {
    ++changes.partRemoved;
  } else if (plan.ruleFor(*located) == kNoRule) {
    ++changes.fixed;
  }
  return true;
}

}  // namespace

Revision advanceRevision(const Review& review) {
  const std::vector<Row> rows = review.rows(review.unmoved());
  const std::vector<GroupId> causes = causesOf(review, rows);
  const std::span<const Record> before = review.ledger().records();
  RecordEditor editor(review);
  Changes changes;
  std::vector<bool> found(before.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (!isFound(rows[i])) continue;
    const Record* old = review.ledger().find(rows[i].id);
    if (old != nullptr) found[old - before.data()] = true;
    Record& record = editor.recordOf(rows[i]);
    findAgain(record, rows[i], old == nullptr || old->presence == Presence::MadeByMove, changes);
    editor.see(record, rows[i]);
    if (record.group == 0) record.group = causes[i];
  }
  for (std::size_t i = 0; i < before.size(); ++i) {
    Record& record = editor.records()[i];
    if (!found[i] && !miss(review.plan(), record, changes)) record.a = nullptr;
  }
  std::erase_if(editor.records(), [](const Record& record) { return !record.a; });
  return {editor.finish(review.ledger().revision() + 1), changes};
}

Ledger withAllRecorded(const Review& review) {
  const std::vector<Row> rows = review.rows(review.unmoved());
  const auto isLacking = [&](const Row& row) {
    if (!isFound(row)) return false;
    const Record* record = review.ledger().find(row.id);
    return record == nullptr || (record->group == 0 && !row.setAside());
  };
  if (std::ranges::none_of(rows, isLacking)) return review.ledger();
  const std::vector<GroupId> causes = causesOf(review, rows);
  RecordEditor editor(review);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (isLacking(rows[i])) editor.recordOf(rows[i]).group = causes[i];
  }
  return editor.finish(review.ledger().revision());
}

Ledger edited(const Review& review, std::span<const Row> rows, std::span<const std::uint32_t> chosen,
              const Edit& edit) {
  RecordEditor editor(review);
  editor.begin(edit);
  for (const std::uint32_t row : chosen) editor.apply(rows[row]);
  return editor.finish(review.ledger().revision());
}

Ledger editedById(const Ledger& ledger, std::span<const std::uint64_t> ids, const Edit& edit) {
  const Review review({}, ledger, {});
  RecordEditor editor(review);
  editor.begin(edit);
  const std::set<std::uint64_t> wanted(ids.begin(), ids.end());
  std::set<std::uint64_t> unknown = wanted;
  for (Record& record : editor.records()) {
    const GroupId group =
        record.notes && !record.notes->group.empty() ? handGroupId(record.notes->group) : record.group;
    if (!wanted.contains(record.id) && (group == 0 || !wanted.contains(group))) continue;
    unknown.erase(record.id);
    unknown.erase(group);
    editor.apply(record, record.verdict);
  }
  if (!unknown.empty()) {
    throw Error(fmt::format("The project has no clash or group {}. Take the id from a report of its last saved run.",
                            idText(*unknown.begin())));
  }
  return editor.finish(ledger.revision());
}

}  // namespace clashpoint
