#pragma once

#include "core/geometry/ray.h"
#include "core/report/report.h"

namespace clashpoint {

// The command line's jobs, from files to text. Each throws Error or Cancelled.

/// Models, or one project.
struct Inputs {
  std::vector<std::filesystem::path> paths;
  LoadOptions loading;
};

/// What is set here replaces the project's own setting, in each of its tests.
struct CheckRequest {
  Inputs inputs;
  std::optional<Selector> setA;
  std::optional<Selector> setB;
  std::optional<double> tolerance;
  std::optional<double> clearance;
  bool contactOnly = false;
  bool noRules = false;
  std::optional<GroupBy> groupBy;
  /// BCF files whose statuses and comments are taken over.
  std::vector<std::filesystem::path> imports;
  ReportOptions reportOptions;
  std::vector<std::filesystem::path> reports;
  std::optional<std::filesystem::path> saveAs;
};

struct CheckOutcome {
  bool passed = false;
  /// A few lines for the user.
  std::string summary;
};

/// If a model cannot be read or a set matches nothing, it writes and saves nothing.
CheckOutcome runCheck(const CheckRequest& request, const Progress& progress = {});

/// Makes an edit to the clashes or groups of a saved project that have these ids. It reads no model.
void runReview(const std::filesystem::path& project, std::span<const std::uint64_t> ids, const Edit& edit);

/// The nearest hit as JSON, or "null".
std::string runPick(const Inputs& inputs, const Ray& ray, const Progress& progress = {});

std::string runInfo(const Inputs& inputs, bool asJson, const Progress& progress = {});

}  // namespace clashpoint
