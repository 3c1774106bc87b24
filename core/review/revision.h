#pragma once

#include "core/review/review.h"

namespace clashpoint {

/// What a run changed. Clashes that are set aside are recorded, but not counted here.
struct Changes {
  /// Found for the first time.
  std::size_t fresh = 0;
  /// Open before and open now.
  std::size_t stillOpen = 0;
  /// Resolved before and back now, or approved and now deeper.
  std::size_t reopened = 0;
  std::size_t fixed = 0;
  std::size_t partRemoved = 0;
};

struct Revision {
  Ledger ledger;
  Changes changes;
};

/// Records a run on freshly read models: new clashes turn active, those that are gone are resolved, and approvals of
/// deeper ones lapse. Trial moves play no part. A clash that this run could not have found, because its model is not
/// loaded or its test is off or laxer, stays as it was.
Revision advanceRevision(const Review& review);

/// Records the clashes that the ledger lacks, as new, and changes no status. Call it before saving, so that those
/// found since the last revision, with another tolerance or one more model, are known to the next.
Ledger withAllRecorded(const Review& review);

/// A change to some rows. What is left unset stays.
struct Edit {
  std::optional<Status> status;
  std::optional<std::string> assignee;
  std::optional<Comment> comment;
  /// Puts the rows in the group of this name, by hand. An empty name gives them back to automatic grouping.
  std::optional<std::string> group;
};

/// The ledger after an edit of the rows with these indices: one row, a selection or Group::rows.
Ledger edited(const Review& review, std::span<const Row> rows, std::span<const std::uint32_t> chosen, const Edit& edit);

/// As edited(), for the recorded clashes that have these ids or are in groups that do, with no model read.
/// The groups are those by cause and by hand. Throws Error for an id that the ledger does not know.
Ledger editedById(const Ledger& ledger, std::span<const std::uint64_t> ids, const Edit& edit);

}  // namespace clashpoint
