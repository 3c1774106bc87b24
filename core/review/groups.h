#pragma once

#include "core/review/review.h"

namespace clashpoint {

/// Rows that are one issue.
struct Group {
  /// It stays the same from one export to the next.
  GroupId id = 0;
  /// Indices into the list of rows, the worst first. Never empty.
  std::vector<std::uint32_t> rows;
  /// How many of them are open.
  std::uint32_t open = 0;
  /// That of its least advanced row: a group is approved only when all of it is.
  Status status = Status::New;
  bool byHand = false;
  /// "Duct 3 against 12 × IfcBeam".
  std::string title;
};

struct Groups {
  /// Open groups first, the worst first.
  std::vector<Group> list;
  /// For each row, its index in `list`; kNoIndex for innocent touches and rows that are set aside.
  std::vector<std::uint32_t> ofRow;

  /// Works `ofRow` out from `list`.
  void numberRows(std::size_t rowCount);
};

/// Groups made by hand are kept whatever `by` is. `distance` is Project::groupDistance.
Groups groupRows(const Review& review, std::span<const Row> rows, GroupBy by, double distance = 1);

/// The id of the group made by hand that has this name.
GroupId handGroupId(std::string_view name);

/// How bad a clash is, for sorting: the higher, the worse.
double severity(const Verdict& verdict);

/// The notes of several rows as one: each comment once and in order of date, and their assignees with commas between.
Notes commonNotes(const Review& review, std::span<const Row> rows, std::span<const std::uint32_t> chosen);

}  // namespace clashpoint
