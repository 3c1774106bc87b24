#pragma once

#include "core/review/coverage.h"
#include "core/review/groups.h"
#include "core/review/revision.h"
#include "core/review/tally.h"
#include "core/review/trial_moves.h"

namespace clashpoint {

enum class BcfVersion : std::uint8_t { V21, V30 };

/// In seconds.
struct Timing {
  double load = 0;
  double index = 0;
  double detect = 0;
};

struct ReportOptions {
  /// The project's name; without it, the models' names head the report.
  std::string title;
  /// Indices of the rows to list, such as those that a filter lets through. Without it, every clash is listed.
  std::optional<std::vector<std::uint32_t>> chosen;
  /// How they were chosen, in words, for the report to state.
  std::string filter;
  /// Lists the innocent touches too. `chosen` overrides it.
  bool touches = false;
  /// Works out the move that frees each listed interference.
  bool freeingMoves = false;
  GroupBy groupBy = GroupBy::Cause;
  double groupDistance = 1;
  BcfVersion bcfVersion = BcfVersion::V21;
  /// Who is named as the author of BCF topics.
  std::string author = "Clashpoint";
};

/// What every format states. It refers to the review, index and rows that it was made from, which must outlast it.
struct Report {
  /// `allRows` is the whole list, however few are chosen: groups and totals come from all of it.
  Report(const Review& reviewed, const SceneIndex& sceneIndex, std::span<const Row> allRows, ReportOptions wanted = {},
         const Progress& progress = {});

  const Review& review;
  const SceneIndex& index;
  std::span<const Row> rows;
  ReportOptions options;

  Coverage coverage;
  Tally totals;
  /// Cut down to the listed rows.
  Groups groups;
  /// The indices of the rows to list: group by group, then those set aside, then innocent touches.
  std::vector<std::uint32_t> listed;
  /// One for each of `rows`, or empty if they were not asked for.
  std::vector<std::optional<Vec3>> freeing;
  std::vector<ProposedMove> proposed;
  /// As in Comment::date.
  std::string date;
  /// For the caller to set, if it knows.
  std::optional<Changes> changes;
  std::optional<Timing> timing;

  /// Everything was checked and no clash is open.
  bool passes() const { return coverage.complete() && totals.open == 0; }
};

/// Throws Error unless the name ends in .json, .csv, .html, .xlsx or .bcf, in any case.
void requireReportFormat(const std::filesystem::path& path);

/// The format follows the extension. If it fails or is cancelled, an earlier file at the path stays whole.
void writeReport(const Report& report, const std::filesystem::path& path, const Progress& progress = {});

}  // namespace clashpoint
