#include "core/review/project.h"

#include <fmt/core.h>

#include "core/review/trial_moves.h"

namespace clashpoint {

std::vector<Rule> defaultRules() {
  return {{.kind = Rule::Kind::OwnOpening},
          {.kind = Rule::Kind::JoinedWalls},
          {.kind = Rule::Kind::OneElement},
          {.kind = Rule::Kind::ConnectedFittings}};
}

std::string reasonOf(const Rule& rule) {
  static constexpr std::array<std::string_view, 6> kReasons{"Door or window in its own opening",
                                                            "Joined walls",
                                                            "Pieces of one element",
                                                            "Connected fittings",
                                                            "Same model",
                                                            "Same parent"};
  if (!rule.name.empty()) return rule.name;
  if (rule.kind == Rule::Kind::Sets) return fmt::format("{} against {}", toText(rule.a), toText(rule.b));
  return std::string(kReasons.at(static_cast<std::size_t>(rule.kind)));
}

ProjectModel& Project::addModel(const std::filesystem::path& path, const ModelOptions& options) {
  std::vector<std::string> taken;
  taken.reserve(models.size());
  for (const ProjectModel& model : models) taken.push_back(model.key);
  const ModelFile file{.path = std::filesystem::absolute(path).lexically_normal()};
  return models.emplace_back(
      ProjectModel{.key = modelNames({&file, 1}, taken).front(), .path = file.path, .options = options});
}

Test& Project::addTest(std::string name) {
  std::uint32_t highest = 0;
  for (const Test& test : tests) highest = std::max(highest, test.id);
  for (const Record& record : ledger.records()) highest = std::max(highest, record.test);
  return tests.emplace_back(Test{.id = highest + 1, .name = std::move(name)});
}

std::vector<ModelFile> modelFiles(const Project& project) {
  std::vector<ModelFile> files;
  files.reserve(project.models.size());
  for (const ProjectModel& model : project.models) files.push_back({.path = model.path, .options = model.options});
  const std::vector<std::string> names = modelNames(files);
  for (std::size_t i = 0; i < files.size(); ++i) files[i].name = names[i];
  return files;
}

Scene sceneOf(const Project& project) {
  std::vector<std::shared_ptr<const Model>> models;
  for (const ProjectModel& model : project.models) {
    if (model.loaded) models.push_back(model.loaded);
  }
  Scene scene(std::move(models));
  scene.move(storedMoves(project));
  return scene;
}

}  // namespace clashpoint
