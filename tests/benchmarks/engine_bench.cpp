// Runs the library and its peers on one scene, and prints a table row for each kind of work.
// Exits with 1 if their answers disagree.

#include <CLI/CLI.hpp>

#include "core/base/utf8_path.h"
#include "core/load/load.h"
#include "tests/benchmarks/benches.h"

int main(int argc, char** argv) {
  using namespace clashpoint;
  using namespace clashpoint::bench;
  const std::map<std::string, void (*)(const Scene&, Table&)> benches{
      {"contact", benchContact},         {"clearance", benchClearance}, {"verdicts", benchVerdicts},
      {"edges", benchEdgesAgainstFaces}, {"drag", benchDrag},           {"pick", benchPick}};

  std::string name = "scene";
  std::vector<std::string> paths;
  std::vector<std::string> works{"contact", "clearance", "verdicts", "edges", "drag", "pick"};
  int pipes = 0;
  bool twice = false;
  CLI::App app("Times Clashpoint's library against FCL, OpenSceneGraph and Embree.");
  app.add_option("models", paths, "The models of the scene");
  app.add_option("--name", name, "What the table calls the scene");
  app.add_option("--work", works, "What to time")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->check(CLI::IsMember(benches));
  app.add_option("--pipes", pipes, "Use this many diagonal pipes as the scene");
  app.add_flag("--twice", twice, "Use two overlapping copies of the first part as the scene");
  CLI11_PARSE(app, argc, argv);

  std::vector<std::shared_ptr<const Model>> models;
  models.reserve(paths.size());
  for (const std::string& path : paths) models.push_back(loadModel({pathFromUtf8(path)}));
  Scene scene = pipes > 0 ? diagonalPipes(pipes) : Scene(models);
  if (scene.partCount() == 0) return app.exit(CLI::RequiredError("A model or --pipes"));
  if (twice) scene = overlappingCopies(scene);

  Table table(name);
  for (const std::string& work : works) benches.at(work)(scene, table);
  return table.allAgree() ? 0 : 1;
}
