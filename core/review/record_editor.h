#pragma once

#include <map>
#include <unordered_map>

#include "core/review/revision.h"

namespace clashpoint {

/// Makes the next ledger from a copy of the records, however many changes that takes.
class RecordEditor {
 public:
  explicit RecordEditor(const Review& review);

  /// The row's record, made if there is none. The reference lasts until the next call.
  Record& recordOf(const Row& row);

  /// Sets the record's verdict, parts and presence to the row's.
  void see(Record& record, const Row& row);

  /// Starts an edit, which apply() then makes to each row or record.
  void begin(Edit edit);
  void apply(const Row& row);
  void apply(Record& record, const Verdict& verdict);

  /// Those of the review's ledger come first, in its order.
  std::vector<Record>& records() { return records_; }

  Ledger finish(std::uint32_t revision) { return {std::move(records_), revision}; }

 private:
  std::shared_ptr<const PartLabel> labelOf(PartId part);
  std::shared_ptr<const Notes> editedNotes(const std::shared_ptr<const Notes>& before) const;

  const Review& review_;
  std::vector<Record> records_;
  std::unordered_map<ClashId, std::size_t> added_;
  std::vector<std::shared_ptr<const PartLabel>> labels_;
  Edit edit_;
  /// Records that shared their notes before the edit share them after it.
  std::map<std::shared_ptr<const Notes>, std::shared_ptr<const Notes>> notesAfter_;
};

}  // namespace clashpoint
