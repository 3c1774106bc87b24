#include "core/review/tally.h"

namespace clashpoint {

Tally tally(const Plan& plan, std::span<const Row> rows) {
  Tally counts{.byRule = std::vector<std::size_t>(plan.setup().rules.size())};
  for (const Row& row : rows) {
    if (row.touching || (row.live() && row.kind == Kind::Touch)) ++counts.touches;
    if (row.innocent) continue;
    if (row.setAside()) {
      ++counts.setAside;
      ++counts.byRule[row.rule];
      continue;
    }
    ++counts.clashes;
    if (row.open()) ++counts.open;
    if (row.status != Status::Resolved) ++counts.byKind.at(static_cast<std::size_t>(row.kind));
    ++counts.byStatus.at(static_cast<std::size_t>(row.status));
    ++counts.byPresence.at(static_cast<std::size_t>(row.presence));
  }
  return counts;
}

Matrix modelMatrix(const Scene& scene, std::span<const Row> rows) {
  Matrix matrix(scene.models().size(), std::vector<std::size_t>(scene.models().size()));
  for (const Row& row : rows) {
    if (!row.open() || !row.hasParts()) continue;
    const std::size_t a = scene.modelIndexOf(row.a);
    const std::size_t b = scene.modelIndexOf(row.b);
    matrix[b][a] = ++matrix[a][b];
  }
  return matrix;
}

bool isBetween(const Scene& scene, const Row& row, std::size_t model, std::size_t otherModel) {
  if (!row.hasParts()) return false;
  const std::size_t a = scene.modelIndexOf(row.a);
  const std::size_t b = scene.modelIndexOf(row.b);
  return (a == model && b == otherModel) || (a == otherModel && b == model);
}

}  // namespace clashpoint
