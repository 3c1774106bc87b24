#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include <csignal>

#include "app/cli/commands.h"
#include "app/cli/terminal_progress.h"
#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/review/project_format.h"

namespace clashpoint {
namespace {

enum ExitStatus : std::uint8_t { kPassed, kNotPassed, kFailed };

/// An option whose text goes through one of the core's parsers, which words the message.
template <class Target, class Parse>
CLI::Option* addParsed(CLI::App& command, const std::string& name, Target& target, const Parse& parse,
                       const std::string& type, const std::string& help) {
  const auto store = [&target, parse, name](const std::string& text) {
    try {
      target = parse(text);
    } catch (const Error& error) {
      throw CLI::ValidationError(name, error.what());
    }
  };
  return command.add_option_function<std::string>(name, store, help)->type_name(type);
}

/// An option that takes one of the words, which are in the order of the enum.
template <class Enum, class Target>
CLI::Option* addChoice(CLI::App& command, const std::string& name, Target& target,
                       std::span<const std::string_view> choices, const std::string& help) {
  const std::vector<std::string> words(choices.begin(), choices.end());
  const auto parse = [words](const std::string& word) {
    return static_cast<Enum>(std::ranges::find(words, word) - words.begin());
  };
  return addParsed(command, name, target, parse, fmt::to_string(fmt::join(words, "|")), help)
      ->transform(CLI::IsMember(words, CLI::ignore_case).description(""));
}

void addInputs(CLI::App& command, Inputs& inputs) {
  command.add_option("files", inputs.paths, "Models, or one project")->required()->type_name("MODEL");
  addParsed(command, "--units", inputs.loading.unit, parseUnit, "UNIT",
            "For files that state none (default: mm for STL, else m)");
  command.add_option("--threads", inputs.loading.threads, "How many threads to use (default: all)")
      ->check(CLI::Range(0, 4096).description(""))
      ->type_name("N");
  command.add_flag_callback(
      "--no-cache", [&inputs] { inputs.loading.useCache = false; }, "Read every model afresh, and cache nothing");
}

void addCheckOptions(CLI::App& check, CheckRequest& request) {
  check.add_option("-o,--output", request.reports, "Write a .json, .csv, .html, .xlsx or .bcf report; may be repeated")
      ->allow_extra_args(false)
      ->type_name("REPORT");
  check.add_option("--save", request.saveAs, "Save the settings and this run's statuses")->type_name("PROJECT");
  addParsed(check, "--tolerance", request.tolerance, parseLength, "LENGTH",
            "Overlaps up to this are touches (default: 1mm with IFC, else 0.05mm)");
  CLI::Option* clearance =
      addParsed(check, "--clearance", request.clearance, parseLength, "LENGTH", "The gap that parts must keep");
  addParsed(check, "--set-a", request.setA, parseSelector, "SET", "Test only these parts, as in 'class = IfcBeam'");
  addParsed(check, "--set-b", request.setB, parseSelector, "SET",
            "The parts to test set A against (default: set A itself)");
  check.add_flag("--touches", request.reportOptions.touches, "List the touches too");
  check.add_flag("--moves", request.reportOptions.freeingMoves, "Work out the move of part A that frees each clash");
  check.add_flag("--contact", request.contactOnly, "Only find which pairs meet, with no kinds or measures")
      ->excludes(clearance);
  check.add_flag("--no-rules", request.noRules, "Set nothing aside");
  addChoice<GroupBy>(check, "--group-by", request.groupBy, format::kGroupings, "How to group (default: cause)");
  check.add_option("--import-bcf", request.imports, "Take over statuses and comments; may be repeated")
      ->allow_extra_args(false)
      ->type_name("BCF");
  addChoice<BcfVersion>(check, "--bcf-version", request.reportOptions.bcfVersion, format::Words<2>{"2.1", "3.0"},
                        "For .bcf reports (default: 2.1)");
}

void addVector(CLI::App& command, const std::string& name, Vec3& vector, const std::string& help) {
  const auto store = [&vector, name](const std::array<double, 3>& numbers) {
    vector = {numbers[0], numbers[1], numbers[2]};
    if (!std::isfinite(squaredLength(vector))) throw CLI::ValidationError(name, "Give three finite numbers.");
  };
  command.add_option_function<std::array<double, 3>>(name, store, help)->delimiter(',')->type_name("X,Y,Z")->required();
}

struct ReviewRequest {
  std::filesystem::path project;
  std::vector<std::string> ids;
  Edit edit;
  std::optional<std::string> comment;
  std::string author = "Clashpoint";
};

void addReviewOptions(CLI::App& review, ReviewRequest& request) {
  review.add_option("project", request.project, "It is changed in place")->required()->type_name("PROJECT");
  review.add_option("ids", request.ids, "Of clashes or groups, from a report")->required()->type_name("ID");
  CLI::App& edits = *review.add_option_group("Edits")->require_option(1, 0);
  const auto verbatim = [](const std::string& text) { return text; };
  addChoice<Status>(edits, "--status", request.edit.status, kStatusNames, "Set the status");
  addParsed(edits, "--assignee", request.edit.assignee, verbatim, "NAME", "Hand them to somebody; '' for nobody");
  addParsed(edits, "--comment", request.comment, verbatim, "TEXT", "Add a comment");
  addParsed(edits, "--group", request.edit.group, verbatim, "NAME", "Put them in a group of this name; '' for none");
  review.add_option("--author", request.author, "Of the comment")->type_name("NAME");
}

void review(ReviewRequest request) {
  if (request.comment) request.edit.comment = Comment::make(request.author, *request.comment);
  std::vector<std::uint64_t> ids;
  std::ranges::transform(request.ids, std::back_inserter(ids), parseId);
  runReview(request.project, ids, request.edit);
}

ExitStatus run(int argc, char** argv) {
  CLI::App app("Finds where the parts of 3D models collide.", "clashpoint-cli");
  app.set_version_flag("--version", "Clashpoint " CLASHPOINT_VERSION);
  app.require_subcommand(1);

  CheckRequest request;
  CLI::App& check = *app.add_subcommand("check", "Find the clashes, and write reports");
  check.footer("Exits 0 if all was checked and no clash is open, 1 if not, and 2 on an error.");
  addCheckOptions(check, request);
  ReviewRequest edits;
  CLI::App& reviewing = *app.add_subcommand("review", "Set statuses, assignees and comments in a project");
  addReviewOptions(reviewing, edits);
  Ray ray{};
  CLI::App& picking = *app.add_subcommand("pick", "Print the nearest surface point on a ray, as JSON");
  addVector(picking, "--origin", ray.origin, "In metres");
  addVector(picking, "--direction", ray.direction, "Of any length");
  bool asJson = false;
  CLI::App& info = *app.add_subcommand("info", "Describe the models");
  info.add_flag("--json", asJson, "As JSON");
  for (CLI::App* command : {&check, &picking, &info}) addInputs(*command, request.inputs);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? kPassed : kFailed;
  }

  setThreadLimit(request.inputs.loading.threads);
  CheckOutcome outcome{.passed = true};
  if (const TerminalProgress terminal; check) {
    outcome = runCheck(request, terminal.progress());
  } else if (picking) {
    if (length(ray.direction) == 0) throw Error("--direction is zero, so it points nowhere.");
    outcome.summary = runPick(request.inputs, {ray.origin, normalize(ray.direction)}, terminal.progress());
  } else if (info) {
    outcome.summary = runInfo(request.inputs, asJson, terminal.progress());
  } else {
    review(edits);
  }
  fmt::print("{}", outcome.summary);
  if (std::fflush(stdout) != 0) throw Error("The result cannot be written to standard output.");
  return outcome.passed ? kPassed : kNotPassed;
}

}  // namespace
}  // namespace clashpoint

int main(int argc, char** argv) {
#ifdef SIGXFSZ
  // Past a limit on the size of files, writing then fails with a message, as on a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  try {
    return clashpoint::run(argc, argv);
  } catch (const std::bad_alloc&) {
    fmt::print(stderr, "There is not enough memory. Close other programs, or check fewer models at a time.\n");
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
  }
  return clashpoint::kFailed;
}
