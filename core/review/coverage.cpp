#include "core/review/coverage.h"

#include <fmt/core.h>

#include "core/base/utf8_path.h"
#include "core/review/doubts.h"
#include "core/review/text.h"

namespace clashpoint {
namespace {

/// The models that have a part in the set.
std::vector<const Model*> modelsIn(const Scene& scene, const PartSet& set) {
  std::vector<const Model*> models;
  for (std::size_t model = 0; model < scene.models().size(); ++model) {
    PartId part = scene.firstPart(model);
    while (part < scene.firstPart(model + 1) && !holds(set, part)) ++part;
    if (part < scene.firstPart(model + 1)) models.push_back(scene.models()[model].get());
  }
  return models;
}

std::size_t partsInNoTest(const Plan& plan) {
  const std::vector<Query>& queries = plan.queries();
  std::size_t count = 0;
  for (PartId part = 0; part < plan.scene().partCount(); ++part) {
    const auto covers = [&](const Query& query) { return holds(query.a, part) || holds(query.b, part); };
    if (std::ranges::none_of(queries, covers)) ++count;
  }
  return count;
}

}  // namespace

std::string Coverage::text() const { return fmt::format("{} of {} checked", withCommas(checked), withCommas(total)); }

Coverage coverageOf(const Plan& plan) {
  Coverage coverage{.faults = plan.problems(), .warnings = plan.doubts().warnings()};
  std::ranges::copy(plan.doubts().faults(), std::back_inserter(coverage.faults));
  for (const ProjectModel& entry : plan.setup().models) {
    if (!entry.loaded) {
      coverage.faults.push_back(fmt::format("{} was not checked. {}", toUtf8(entry.path.filename()),
                                            entry.failure.empty() ? "It has not been read." : entry.failure));
      continue;
    }
    const Model& model = *entry.loaded;
    coverage.total += model.parts.size() + model.skipped.size();
    if (model.tooCoarse()) {
      coverage.faults.push_back(fmt::format("{} is too coarse to check, so the check cannot pass.", model.name));
    } else {
      coverage.checked += model.parts.size();
    }
  }
  if (const std::size_t untested = partsInNoTest(plan); untested > 0) {
    coverage.warnings.push_back(fmt::format("The tests' sets leave out {}.", counted(untested, "part")));
  }
  if (plan.scene().partCount() == 1) {
    coverage.warnings.emplace_back("There is only one part, so there is nothing for it to clash with.");
  }
  return coverage;
}

std::pair<double, double> toleranceRange(const Plan& plan, std::uint32_t query) {
  const Query& asked = plan.queries().at(query);
  if (asked.tolerance) return {*asked.tolerance, *asked.tolerance};
  double least = kInfinity;
  double greatest = 0;
  const std::vector<const Model*> sideB = modelsIn(plan.scene(), asked.b);
  for (const Model* a : modelsIn(plan.scene(), asked.a)) {
    for (const Model* b : sideB) {
      least = std::min(least, defaultTolerance(*a, *b));
      greatest = std::max(greatest, defaultTolerance(*a, *b));
    }
  }
  return {std::min(least, greatest), greatest};
}

std::string toleranceText(const Plan& plan, std::uint32_t query) {
  const auto [least, greatest] = toleranceRange(plan, query);
  const std::string low = formatLength(least);
  const std::string high = formatLength(greatest);
  return low == high ? low : fmt::format("{} to {}", low, high);
}

}  // namespace clashpoint
