#include "core/review/record_editor.h"

#include "core/review/fate.h"

namespace clashpoint {

RecordEditor::RecordEditor(const Review& review)
    : review_(review), records_(review.ledger().records().begin(), review.ledger().records().end()) {}

Record& RecordEditor::recordOf(const Row& row) {
  if (const Record* old = review_.ledger().find(row.id)) return records_[old - review_.ledger().records().data()];
  const auto [place, isNew] = added_.try_emplace(row.id, records_.size());
  if (isNew) see(records_.emplace_back(Record{.id = row.id, .test = review_.plan().testOf(row.query).id}), row);
  return records_[place->second];
}

void RecordEditor::see(Record& record, const Row& row) {
  record.presence = row.presence == Presence::MadeByMove ? Presence::MadeByMove : Presence::Found;
  record.verdict = row;
  record.tolerance = review_.plan().testOf(row.query).tolerance;
  record.a = labelOf(row.a);
  record.b = labelOf(row.b);
}

void RecordEditor::begin(Edit edit) {
  edit_ = std::move(edit);
  notesAfter_.clear();
}

void RecordEditor::apply(const Row& row) {
  Record& record = recordOf(row);
  if (isGone(record.presence) && !isGone(row.presence)) {
    see(record, row);
    record.status = row.status;
  }
  apply(record, row);
}

void RecordEditor::apply(Record& record, const Verdict& verdict) {
  // Approving a group does not bring back those of its clashes that are gone.
  if (edit_.status && !isGone(record.presence)) {
    record.status = *edit_.status;
    record.approval = {verdict.kind, verdict.depth, verdict.gap};
  }
  const auto [after, isNew] = notesAfter_.try_emplace(record.notes);
  if (isNew) after->second = editedNotes(record.notes);
  record.notes = after->second;
}

std::shared_ptr<const Notes> RecordEditor::editedNotes(const std::shared_ptr<const Notes>& before) const {
  Notes notes = before ? *before : Notes{};
  if (edit_.assignee) notes.assignee = *edit_.assignee;
  if (edit_.group) notes.group = *edit_.group;
  if (edit_.comment) {
    const auto same = std::ranges::find(notes.comments, edit_.comment->guid, &Comment::guid);
    (same == notes.comments.end() ? notes.comments.emplace_back() : *same) = *edit_.comment;
  }
  if (before && notes == *before) return before;
  return notes == Notes{} ? nullptr : std::make_shared<const Notes>(std::move(notes));
}

std::shared_ptr<const PartLabel> RecordEditor::labelOf(PartId part) {
  const Plan& plan = review_.plan();
  labels_.resize(plan.scene().partCount());
  if (!labels_[part]) {
    auto [model, id] = plan.keyOf(part);
    const Node& node = plan.scene().nodeOf(part);
    labels_[part] = std::make_shared<const PartLabel>(PartLabel{std::move(model), std::move(id), node.name, node.type});
  }
  return labels_[part];
}

}  // namespace clashpoint
