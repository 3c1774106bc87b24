#pragma once

#include "core/report/report.h"

namespace clashpoint {

/// One thing that a report says about the check as a whole.
struct Statement {
  std::string_view topic;
  std::string text;
};

/// "12 open clashes in 9 groups", "No open clashes", or that and why the check is incomplete.
std::string headline(const Report& report);

/// The result, coverage, tests with their tolerances, rules, and proposed moves, in words. Every format for people
/// states these, and so does the command line. At most `longest` skipped elements, as many moves
/// and twice as many models are named.
std::vector<Statement> statementsOf(const Report& report, std::size_t longest = kNoIndex);

std::string skippedText(const Skipped& element);

/// "hard, 30 mm deep", "clearance, 12 mm apart", "duplicate".
std::string verdictText(const Verdict& verdict);

/// What sets the row apart from a plain clash, if anything: "cleared by a trial move", "set aside: Joined walls".
std::string remarkOn(const Review& review, const Row& row);

}  // namespace clashpoint
