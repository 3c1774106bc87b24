#include "ui/session/listing.h"

namespace clashpoint {

Listing::Listing(Review reviewed, std::span<const Clash> clashes, GroupBy groupBy, double groupDistance,
                 const Progress& progress)
    : review(std::move(reviewed)), rows(review.rows(clashes)) {
  const Plan& plan = review.plan();
  progress.throwIfCancelled();
  groups = groupRows(review, rows, groupBy, groupDistance);
  progress.throwIfCancelled();
  totals = tally(plan, rows);
  matrix = modelMatrix(plan.scene(), rows);
  coverage = coverageOf(plan);
  for (std::uint32_t query = 0; query < plan.queries().size(); ++query)
    tolerances.push_back(toleranceRange(plan, query));

  partStatuses.resize(plan.scene().partCount());
  indices_.reserve(rows.size());
  for (const Row& row : rows) {
    indices_.emplace_back(row.id, indices_.size());
    if (!row.live() || row.innocent || row.setAside()) continue;
    for (const PartId part : {row.a, row.b}) {
      partStatuses[part] = std::min(partStatuses[part].value_or(row.status), row.status);
    }
  }
  std::ranges::sort(indices_);
}

std::uint32_t Listing::indexOf(ClashId id) const {
  const auto found = std::ranges::lower_bound(indices_, std::pair{id, 0U});
  return found != indices_.end() && found->first == id ? found->second : kNoIndex;
}

}  // namespace clashpoint
