#pragma once

#include "core/review/plan.h"

namespace clashpoint {

/// How much of what the user gave was really checked.
struct Coverage {
  std::size_t checked = 0;
  /// With the skipped elements, and the parts of models that are too coarse.
  std::size_t total = 0;
  /// What stops the check from passing, besides skipped elements: a model that is not loaded or is too coarse,
  /// Plan::problems() and Doubts::faults().
  std::vector<std::string> faults;
  /// What might make the result mislead, such as parts that are in no test.
  std::vector<std::string> warnings;

  bool complete() const { return checked == total && faults.empty(); }
  /// "205 of 215 checked".
  std::string text() const;
};

Coverage coverageOf(const Plan& plan);

/// The least and the greatest tolerance that a query applies to any of its pairs.
std::pair<double, double> toleranceRange(const Plan& plan, std::uint32_t query);

/// "1 mm", or "0.05 mm to 1 mm" where it depends on the pair.
std::string toleranceText(const Plan& plan, std::uint32_t query);

}  // namespace clashpoint
