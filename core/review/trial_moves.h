#pragma once

#include "core/review/plan.h"

namespace clashpoint {

/// Makes the scene's moves the project's. Those of models that are not loaded are kept. The scene is
/// sceneOf(project), however moved since.
void storeMoves(Project& project, const Scene& scene);

/// The moves of those parts that are in sceneOf(project).
std::vector<PartMove> storedMoves(const Project& project);

/// Parts of one model that have the same move, as a list or report shows them.
struct ProposedMove {
  std::vector<PartId> parts;
  Placement move;
  /// How far the middle of the parts goes.
  Vec3 shift{};
  /// The turn about that middle, anticlockwise as seen from the tip of the axis.
  Vec3 axis{0, 0, 1};
  double degrees = 0;
};

std::vector<ProposedMove> proposedMoves(const Scene& scene);

/// "Duct 3", or "Duct 3 and 11 more".
std::string partsText(const Scene& scene, const ProposedMove& move);

/// "X 20 mm, Z -5 mm, turned 90° about (0, 0, 1)".
std::string motionText(const ProposedMove& move, Unit unit = Unit::Millimetre);

}  // namespace clashpoint
