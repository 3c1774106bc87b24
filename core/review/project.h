#pragma once

#include "core/load/load.h"
#include "core/review/ledger.h"
#include "core/review/selector.h"

namespace clashpoint {

struct ProjectModel {
  /// What the review knows the model by. It stays when `path` is pointed at another file.
  std::string key;
  /// Absolute here; the project file holds it relative to itself.
  std::filesystem::path path;
  ModelOptions options;

  /// Null until it is read, and if that failed. Not saved.
  std::shared_ptr<const Model> loaded;
  /// Why it could not be read. Not saved.
  std::string failure;

  bool operator==(const ProjectModel&) const = default;
};

struct Test {
  /// Part of its clashes' ids, so it stays when the test is renamed or changed.
  std::uint32_t id = 1;
  std::string name = "Everything";
  Selector a;
  /// Without it, set A is tested against itself.
  std::optional<Selector> b;
  /// These three are as in Query.
  std::optional<double> tolerance;
  double clearance = 0;
  bool contactOnly = false;
  bool enabled = true;

  bool operator==(const Test&) const = default;
};

/// Sets pairs aside.
struct Rule {
  enum class Kind : std::uint8_t {
    OwnOpening,
    JoinedWalls,
    OneElement,
    ConnectedFittings,
    SameModel,
    SameParent,
    Sets
  };

  Kind kind = Kind::Sets;
  bool enabled = true;
  /// The reason in the user's words; it may be empty.
  std::string name;
  /// For Kind::Sets: one part is in `a` and the other in `b`.
  Selector a;
  Selector b;

  bool operator==(const Rule&) const = default;
};

/// The four rules by which the file itself says that two parts belong together.
std::vector<Rule> defaultRules();

/// The rule's name or, without one, what it does: "Joined walls".
std::string reasonOf(const Rule& rule);

/// Names a part from one export to the next.
struct PartKey {
  /// ProjectModel::key.
  std::string model;
  /// Node::id.
  std::string id;

  bool operator==(const PartKey&) const = default;
};

/// Parts of one model that have the same trial move. trial_moves.h reads and writes these.
struct TrialMove {
  std::string model;
  std::vector<std::string> parts;
  Placement move;
};

/// Its point and normal are as they lie before any trial move: picked_points.h makes and places them.
struct PickedPoint {
  std::string name;
  PartKey part;
  Vec3 point{};
  Vec3 normal{};

  bool operator==(const PickedPoint&) const = default;
};

enum class GroupBy : std::uint8_t { Cause, Part, Storey, Classes, Distance };

/// Everything that a user sets up and decides. What can be large is shared between copies, so a copy costs
/// microseconds: take one for a worker thread or an undo step, and compare with one to see whether to save.
struct Project {
  std::vector<ProjectModel> models;
  std::vector<Test> tests{Test{}};
  std::vector<Rule> rules = defaultRules();
  /// Null if there are none.
  std::shared_ptr<const std::vector<TrialMove>> moves;
  std::vector<PickedPoint> points;
  GroupBy groupBy = GroupBy::Cause;
  /// How near to each other the clashes of a group lie, for GroupBy::Distance.
  double groupDistance = 1;
  Ledger ledger;

  /// Adds a model, not yet loaded, with a key of its own. If one of this file name was taken out of `models` earlier,
  /// it gets that one's review back.
  ProjectModel& addModel(const std::filesystem::path& path, const ModelOptions& options = {});

  /// Adds a test of everything, with an id of its own.
  Test& addTest(std::string name);

  bool operator==(const Project&) const = default;
};

/// What to give loadModels(): one for each of the project's models, each with a name of its own.
std::vector<ModelFile> modelFiles(const Project& project);

/// Gives each model without a map conversion that of the model on whose local grid it lies. Call it whenever the
/// loaded models have changed.
void overlayModels(Project& project);

/// The loaded models in the project's order, with the trial moves made.
Scene sceneOf(const Project& project);

}  // namespace clashpoint
