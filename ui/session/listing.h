#pragma once

#include "core/review/coverage.h"
#include "core/review/groups.h"
#include "core/review/tally.h"

namespace clashpoint {

/// The reviewed list at one moment, with all that the panels need of it worked out. It never changes.
struct Listing {
  Listing(Review reviewed, std::span<const Clash> clashes, GroupBy groupBy, double groupDistance,
          const Progress& progress);

  /// Its index among the rows; kNoIndex if it is not there.
  std::uint32_t indexOf(ClashId id) const;

  Review review;
  std::vector<Row> rows;
  Groups groups;
  Tally totals;
  Matrix matrix;
  Coverage coverage;
  /// The toleranceRange() of each query.
  std::vector<std::pair<double, double>> tolerances;
  /// As Highlights::status().
  std::vector<std::optional<Status>> partStatuses;

 private:
  std::vector<std::pair<ClashId, std::uint32_t>> indices_;
};

}  // namespace clashpoint
