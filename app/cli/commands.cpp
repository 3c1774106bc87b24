#include "app/cli/commands.h"

#include <fmt/format.h>

#include <chrono>
#include <utility>

#include "core/base/atomic_file.h"
#include "core/base/utf8_path.h"
#include "core/clash/detect.h"
#include "core/load/files.h"
#include "core/pick/pick.h"
#include "core/report/bcf_import.h"
#include "core/report/json_pieces.h"
#include "core/report/statements.h"
#include "core/review/doubts.h"
#include "core/review/fate.h"
#include "core/review/project_file.h"
#include "core/review/text.h"

namespace clashpoint {
namespace {

namespace fs = std::filesystem;

class Stopwatch {
 public:
  /// The seconds since the last lap.
  double lap() {
    const auto now = std::chrono::steady_clock::now();
    return std::chrono::duration<double>(now - std::exchange(start_, now)).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

bool sameFile(const fs::path& one, const fs::path& other) {
  std::error_code ignored;
  return fs::equivalent(one, other, ignored);
}

Project projectOf(const Inputs& inputs) {
  Project project;
  if (const auto file = std::ranges::find_if(inputs.paths, isProjectFile); file != inputs.paths.end()) {
    if (inputs.paths.size() > 1) {
      throw Error(fmt::format("{} is a project. Give one project, or only models.", toUtf8(*file)));
    }
    project = loadProject(*file);
    if (project.models.empty())
      throw Error(fmt::format("{} has no models, so there is nothing to check.", toUtf8(*file)));
  } else {
    for (const fs::path& path : inputs.paths) project.addModel(path);
  }
  return project;
}

void requireNone(std::span<const std::string> faults) {
  if (!faults.empty()) throw Error(fmt::format("{}", fmt::join(faults, "\n")));
}

void loadAll(Project& project, const Inputs& inputs, const Progress& progress) {
  const std::vector<LoadResult> results = loadModels(modelFiles(project), inputs.loading, progress);
  std::vector<std::string> failures;
  for (std::size_t i = 0; i < results.size(); ++i) {
    project.models[i].loaded = results[i].model;
    if (!results[i].model) failures.push_back(results[i].error);
  }
  requireNone(failures);
  // A project keeps the unit, which also confirms any model that states the same one.
  for (ProjectModel& model : project.models) {
    const std::optional<Unit> unit = inputs.loading.unit;
    if (unit && model.loaded->source == Source::Mesh && model.loaded->metresPerUnit == metresPer(*unit))
      model.options.unit = unit;
  }
  overlayModels(project);
}

Project loadedProject(const Inputs& inputs, const Progress& progress) {
  Project project = projectOf(inputs);
  loadAll(project, inputs, progress);
  return project;
}

void applySettings(const CheckRequest& request, Project& project) {
  for (Test& test : project.tests) {
    if (request.setA) test.a = *request.setA;
    if (request.setB) test.b = request.setB;
    if ((request.setA || request.setB) && test.name == Test{}.name) test.name = "Chosen sets";
    if (request.tolerance) test.tolerance = request.tolerance;
    if (request.clearance) test.clearance = *request.clearance;
    if (request.contactOnly) test.contactOnly = true;
  }
  for (Rule& rule : project.rules) rule.enabled = rule.enabled && !request.noRules;
  project.groupBy = request.groupBy.value_or(project.groupBy);
}

/// Whether the project holds anything that checking its models with these settings would not make again.
bool holdsWork(const Project& project, const CheckRequest& request) {
  const auto isReviewed = [](const Record& record) { return record.notes || record.status != Status::New; };
  const auto hasOwnSets = [&](const Test& test) {
    return test.a != request.setA.value_or(Selector{}) || test.b != request.setB;
  };
  const auto isPlaced = [](const ProjectModel& model) {
    return model.options != ModelOptions{.unit = model.options.unit};
  };
  return project.moves || !project.points.empty() || project.tests.size() > 1 ||
         project.rules.size() > defaultRules().size() || std::ranges::any_of(project.tests, hasOwnSets) ||
         std::ranges::any_of(project.models, isPlaced) || std::ranges::any_of(project.ledger.records(), isReviewed);
}

/// Refuses now what would otherwise fail, or destroy something, after a long run.
void requireSafeOutputs(const CheckRequest& request) {
  for (const fs::path& path : request.reports) {
    requireReportFormat(path);
    const AtomicFile trial(path);
    if (std::ranges::any_of(request.imports, [&](const fs::path& read) { return sameFile(read, path); })) {
      throw Error(fmt::format("{} is being imported. Give the report another name.", toUtf8(path)));
    }
  }
  if (!request.saveAs) return;
  const fs::path& target = *request.saveAs;
  if (!isProjectFile(target))
    throw Error(fmt::format("{} is no project's name. End it in .clashpoint.", toUtf8(target)));
  const AtomicFile trial(target);
  std::error_code ignored;
  if (sameFile(target, request.inputs.paths.front()) || fs::file_size(target, ignored) == 0 || ignored) return;
  if (holdsWork(loadProject(target), request)) {
    throw Error(fmt::format(
        "{0} holds a review, which saving this check would replace. To carry the review on, check {0} itself and save "
        "that. To start afresh, delete it or choose another name.",
        toUtf8(target)));
  }
}

/// `stamp` is the file's from before it was read.
void saveUnlessChanged(const Project& project, const fs::path& path, const std::string& stamp) {
  if (fileStamp(path) != stamp) {
    throw Error(fmt::format(
        "{} was saved by someone else meanwhile, and is left as they saved it. Run the command again.", toUtf8(path)));
  }
  saveProject(project, path);
}

std::string line(std::string_view topic, std::string_view text) {
  std::string plain = fmt::format("{:<14}{}", topic, text);
  // Names come from files, and must not steer the terminal.
  std::ranges::replace_if(plain, [](unsigned char byte) { return byte < 0x20 || byte == 0x7F; }, ' ');
  return plain + '\n';
}

std::string summaryOf(const Report& report) {
  constexpr std::size_t kLongest = 5;
  std::string text;
  for (const auto& [topic, statement] : statementsOf(report, kLongest)) text += line(topic, statement);
  const std::vector<Group>& groups = report.groups.list;
  for (std::size_t i = 0; i < std::min(kLongest, groups.size()) && groups[i].open > 0; ++i) {
    text += line(i == 0 ? "Worst" : "",
                 fmt::format("{}: {}", groups[i].title, verdictText(report.rows[groups[i].rows.front()])));
  }
  return text;
}

/// Imports the topics into the review of a run that has just been made, and says what came of it.
std::string takeOver(std::span<const BcfTopic> topics, double groupDistance, Review& review, std::span<Row> rows) {
  const auto adopt = [&](Ledger ledger) {
    review = review.with(std::move(ledger));
    review.refresh(rows);
  };
  const BcfImport imported = importBcf(review, rows, topics, groupDistance);
  adopt(imported.ledger);
  std::string text = fmt::format("{} of {} matched", imported.matched, counted(topics.size(), "topic"));
  // Closing a topic says that it is fixed, and this run knows better.
  std::vector<std::uint32_t> stillThere;
  for (std::uint32_t i = 0; i < rows.size(); ++i) {
    if (rows[i].status == Status::Resolved && !isGone(rows[i].presence)) stillThere.push_back(i);
  }
  if (stillThere.empty()) return text;
  adopt(edited(review, rows, stillThere, {.status = Status::Active}));
  return fmt::format("{}; closed but still there: {}", text, counted(stillThere.size(), "clash", "clashes"));
}

std::string pointText(const Vec3& point) { return fmt::format("{:.3f}, {:.3f}, {:.3f}", point.x, point.y, point.z); }

}  // namespace

CheckOutcome runCheck(const CheckRequest& request, const Progress& progress) {
  const std::string stamp = request.saveAs ? fileStamp(*request.saveAs) : "";
  requireSafeOutputs(request);
  std::vector<std::vector<BcfTopic>> imports;
  std::ranges::transform(request.imports, std::back_inserter(imports), readBcf);
  Stopwatch watch;
  Timing timing;
  Project project = projectOf(request.inputs);
  applySettings(request, project);
  loadAll(project, request.inputs, progress);
  timing.load = watch.lap();

  const Plan plan(project);
  requireNone(plan.problems());
  const SceneIndex index(sceneOf(project), progress);
  timing.index = watch.lap();

  std::vector<Clash> clashes = detect(index, plan.queries(), progress);
  const bool moved = !index.scene().moves().empty();
  Review review(plan, project.ledger,
                moved ? withoutMoves(index, plan.queries(), clashes, progress) : std::exchange(clashes, {}));
  std::optional<Changes> changes;
  // With no ledger to read and none to save, every clash is new as it is.
  if (request.saveAs || project.ledger != Ledger{}) {
    const Revision revision = advanceRevision(review);
    if (project.ledger.revision() > 0) changes = revision.changes;
    review = review.with(revision.ledger);
  }
  std::vector<Row> rows = review.rows(moved ? clashes : review.unmoved());
  std::string done;
  for (std::size_t i = 0; i < imports.size(); ++i) {
    done +=
        line("Imported", toUtf8(request.imports[i]) + ": " + takeOver(imports[i], project.groupDistance, review, rows));
  }

  ReportOptions options = request.reportOptions;
  if (isProjectFile(request.inputs.paths.front())) options.title = toUtf8(request.inputs.paths.front().stem());
  options.groupBy = project.groupBy;
  options.groupDistance = project.groupDistance;
  Report report(review, index, rows, options, progress);
  timing.detect = watch.lap();
  report.timing = timing;
  report.changes = changes;

  for (const fs::path& path : request.reports) {
    writeReport(report, path, progress);
    done += line("Report", toUtf8(path));
  }
  // Last, so that a run that fails can be made again with its new clashes still new.
  if (request.saveAs) {
    project.ledger = review.ledger();
    saveUnlessChanged(project, *request.saveAs, stamp);
    done += line("Project", toUtf8(*request.saveAs));
  }
  return {report.passes(), summaryOf(report) + done};
}

void runReview(const fs::path& path, std::span<const std::uint64_t> ids, const Edit& edit) {
  const std::string stamp = fileStamp(path);
  Project project = loadProject(path);
  project.ledger = editedById(project.ledger, ids, edit);
  saveUnlessChanged(project, path, stamp);
}

std::string runPick(const Inputs& inputs, const Ray& ray, const Progress& progress) {
  const SceneIndex index(sceneOf(loadedProject(inputs, progress)), progress);
  const std::optional<Hit> hit = pick(index, ray);
  if (!hit) return "null\n";
  std::string text;
  JsonWriter json(text, 1);
  writePart(json.beginObject().key("part"), partText(index.scene(), hit->part));
  json.field("point", tidy(hit->point)).field("normal", tidy(hit->normal)).field("distance", tidy(hit->distance));
  json.endObject();
  return text + '\n';
}

std::string runInfo(const Inputs& inputs, bool asJson, const Progress& progress) {
  const Project project = loadedProject(inputs, progress);
  const SceneIndex index(sceneOf(project), progress);
  const Doubts doubts(project.models);
  std::vector<std::string> warnings = doubts.faults();
  std::ranges::copy(doubts.warnings(), std::back_inserter(warnings));
  std::string text;
  if (asJson) {
    JsonWriter json(text, 3);
    writeModels(json.beginObject(), index);
    json.list("warnings", warnings).endObject();
    return text + '\n';
  }
  for (const auto& [model, triangles, openParts, bounds] : factsOfModels(index)) {
    text += line("Model", model->name);
    text += line("  Parts",
                 fmt::format("{}, {} of them not closed", withCommas(model->parts.size()), withCommas(openParts)));
    text += line("  Triangles", withCommas(triangles));
    if (!bounds.empty()) text += line("  Bounds (m)", pointText(bounds.low) + " to " + pointText(bounds.high));
    if (model->assumedUnit) text += line("  Unit", fmt::format("taken as {}", symbol(*model->assumedUnit)));
    for (const Skipped& element : model->skipped) text += line("  Skipped", skippedText(element));
  }
  for (const std::string& warning : warnings) text += line("Warning", warning);
  return text;
}

}  // namespace clashpoint
