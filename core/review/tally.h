#pragma once

#include "core/review/review.h"

namespace clashpoint {

struct Tally {
  /// Rows that are neither innocent touches nor set aside.
  std::size_t clashes = 0;
  std::size_t open = 0;
  std::size_t touches = 0;
  std::size_t setAside = 0;
  /// These three count among `clashes`, indexed by their enums. `byKind` leaves out the resolved.
  std::array<std::size_t, 7> byKind{};
  std::array<std::size_t, 5> byStatus{};
  std::array<std::size_t, 6> byPresence{};
  /// Indexed as Project::rules.
  std::vector<std::size_t> byRule;
};

Tally tally(const Plan& plan, std::span<const Row> rows);

/// The open clashes between each two models of the scene: [i][j] equals [j][i], and [i][i] is within model i.
using Matrix = std::vector<std::vector<std::size_t>>;

Matrix modelMatrix(const Scene& scene, std::span<const Row> rows);

/// Whether the row belongs to that cell of the matrix, open or not.
bool isBetween(const Scene& scene, const Row& row, std::size_t model, std::size_t otherModel);

}  // namespace clashpoint
