#include "core/report/statements.h"

#include <fmt/format.h>

#include "core/review/text.h"

namespace clashpoint {
namespace {

using Statements = std::vector<Statement>;

/// "3 hard, 1 duplicate", from the counts that are not zero.
template <class Enum>
std::string countsText(std::span<const std::size_t> counts, std::size_t first = 0) {
  std::vector<std::string> words;
  for (std::size_t i = first; i < counts.size(); ++i) {
    if (counts[i] > 0) words.push_back(fmt::format("{} {}", withCommas(counts[i]), name(static_cast<Enum>(i))));
  }
  return fmt::format("{}", fmt::join(words, ", "));
}

void addResult(Statements& all, const Report& report) {
  const Tally& totals = report.totals;
  all.push_back({"Result", headline(report)});
  all.push_back({"Kinds", countsText<Kind>(totals.byKind)});
  if (totals.byStatus.front() != totals.clashes) all.push_back({"Statuses", countsText<Status>(totals.byStatus)});
  all.push_back({"Of these", countsText<Presence>(totals.byPresence, 1)});
  if (const auto& changes = report.changes) {
    all.push_back({"Changes", fmt::format("{} new, {} still open, {} reopened, {} fixed, {} with a part removed",
                                          withCommas(changes->fresh), withCommas(changes->stillOpen),
                                          withCommas(changes->reopened), withCommas(changes->fixed),
                                          withCommas(changes->partRemoved))});
  }
  if (totals.touches > 0) all.push_back({"Touches", withCommas(totals.touches)});
  if (report.options.chosen) {
    all.push_back({"Listed", fmt::format("only {}{}{}", counted(report.listed.size(), "row"),
                                         report.options.filter.empty() ? "" : ": ", report.options.filter)});
  }
}

void addCoverage(Statements& all, const Report& report, std::size_t longest) {
  all.push_back({"Coverage", report.coverage.text()});
  for (const std::string& fault : report.coverage.faults) all.push_back({"Fault", fault});
  for (const std::string& warning : report.coverage.warnings) all.push_back({"Warning", warning});
  std::size_t skipped = 0;
  const auto& models = report.index.scene().models();
  const bool namesModels = models.size() / 2 <= longest;
  if (!namesModels) all.push_back({"Model", counted(models.size(), "model")});
  for (const auto& model : models) {
    const std::string unit = model->assumedUnit ? fmt::format(", taken to be in {}", symbol(*model->assumedUnit)) : "";
    if (namesModels)
      all.push_back({"Model", fmt::format("{}: {}{}", model->name, counted(model->parts.size(), "part"), unit)});
    for (const Skipped& element : model->skipped) {
      if (++skipped > longest) continue;
      all.push_back({"Skipped", skippedText(element)});
    }
  }
  if (skipped > longest) all.push_back({"Skipped", fmt::format("and {} more", withCommas(skipped - longest))});
}

std::string testText(const Plan& plan, std::uint32_t query) {
  const Test& test = plan.testOf(query);
  std::string text = test.name + ": ";
  if (!test.a.conditions.empty() || test.b) {
    text += fmt::format("({}) against {}, ", toText(test.a), test.b ? fmt::format("({})", toText(*test.b)) : "itself");
  }
  text += "tolerance " + toleranceText(plan, query);
  if (test.clearance > 0) text += ", clearance " + formatLength(test.clearance);
  if (test.contactOnly) text += ", contacts only";
  return text;
}

void addSettings(Statements& all, const Report& report) {
  const Plan& plan = report.review.plan();
  for (std::uint32_t query = 0; query < plan.queries().size(); ++query) all.push_back({"Test", testText(plan, query)});
  for (std::size_t rule = 0; rule < plan.setup().rules.size(); ++rule) {
    if (const std::size_t count = report.totals.byRule[rule]; count > 0) {
      all.push_back({"Set aside", fmt::format("{}: {}", reasonOf(plan.setup().rules[rule]), withCommas(count))});
    }
  }
}

void addProposedMoves(Statements& all, const Report& report, std::size_t longest) {
  const Scene& scene = report.index.scene();
  const std::size_t named = std::min(longest, report.proposed.size());
  for (const ProposedMove& move : std::span(report.proposed).first(named)) {
    all.push_back({"Proposed move", fmt::format("{} in {}: {}", partsText(scene, move),
                                                scene.modelOf(move.parts.front()).name, motionText(move))});
  }
  if (named < report.proposed.size()) {
    all.push_back({"Proposed move", fmt::format("and {} more", withCommas(report.proposed.size() - named))});
  }
}

}  // namespace

std::string headline(const Report& report) {
  const std::size_t open = report.totals.open;
  const std::size_t groups = std::ranges::count_if(report.groups.list, [](const Group& each) { return each.open > 0; });
  std::string text = open == 0 ? "No open clashes" : counted(open, "open clash", "open clashes");
  if (open > 0 && !report.options.chosen) text += " in " + counted(groups, "group");
  if (!report.coverage.complete()) return text + ", but the check is incomplete";
  return open == 0 && !report.coverage.warnings.empty() ? text + ", but see the warnings" : text;
}

std::vector<Statement> statementsOf(const Report& report, std::size_t longest) {
  Statements all;
  addResult(all, report);
  addCoverage(all, report, longest);
  addSettings(all, report);
  addProposedMoves(all, report, longest);
  std::erase_if(all, [](const Statement& statement) { return statement.text.empty(); });
  return all;
}

std::string skippedText(const Skipped& element) {
  if (element.name.empty() || element.name == element.id) return fmt::format("{}: {}", element.id, element.reason);
  return fmt::format("{} ({}): {}", element.name, element.id, element.reason);
}

std::string verdictText(const Verdict& verdict) {
  // No more digits than the measures are right to.
  const auto rounded = [](double metres) { return formatLength(std::round(metres / 0.01_mm) * 0.01_mm); };
  if (verdict.depth > 0) return fmt::format("{}, {} deep", name(verdict.kind), rounded(verdict.depth));
  if (verdict.gap > 0) return fmt::format("{}, {} apart", name(verdict.kind), rounded(verdict.gap));
  return std::string(name(verdict.kind));
}

std::string remarkOn(const Review& review, const Row& row) {
  std::vector<std::string> remarks;
  if (row.presence != Presence::Found) remarks.emplace_back(name(row.presence));
  if (row.setAside()) remarks.push_back(fmt::format("set aside: {}", review.reasonOf(row)));
  if (row.innocent) remarks.emplace_back("not a clash");
  return fmt::format("{}", fmt::join(remarks, "; "));
}

}  // namespace clashpoint
