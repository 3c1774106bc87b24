#include "core/review/trial_moves.h"

#include <fmt/format.h>
#include <tsl/robin_map.h>
#include <glm/gtc/quaternion.hpp>

#include <bit>
#include <map>
#include <set>

#include "core/review/hash.h"
#include "core/review/text.h"

namespace clashpoint {
namespace {

std::uint64_t hashOfMove(const Placement& move, std::uint64_t seed) {
  for (const Vec3& column : {move.rotation[0], move.rotation[1], move.rotation[2], move.translation}) {
    for (int axis = 0; axis < 3; ++axis) seed = mix(seed, std::bit_cast<std::uint64_t>(column[axis]));
  }
  return seed;
}

/// Only their parts and moves are filled in.
std::vector<ProposedMove> partsByMove(const Scene& scene) {
  std::vector<ProposedMove> moves;
  tsl::robin_map<std::uint64_t, std::size_t> places;
  for (const auto& [part, move] : scene.moves()) {
    const auto [place, isNew] = places.try_emplace(hashOfMove(move, scene.modelIndexOf(part)), moves.size());
    if (isNew) moves.push_back({.move = move});
    moves[place->second].parts.push_back(part);
  }
  return moves;
}

Vec3 middleOf(const Scene& scene, std::span<const PartId> parts) {
  Box centres;
  for (const PartId part : parts) centres.add(scene.part(part).placement.translation);
  return centres.centre();
}

std::set<std::string_view> whollySkippedIds(const Model& model) {
  std::set<std::string_view> ids;
  for (const Skipped& element : model.skipped) ids.insert(element.id);
  if (ids.empty()) return ids;
  for (const Part& part : model.parts) ids.erase(model.nodes[part.node].id);
  return ids;
}

/// The stored moves of parts that a later export may bring back: their model is not loaded, or has skipped them.
std::vector<TrialMove> movesOutOfReach(const Project& project) {
  std::vector<TrialMove> kept;
  if (!project.moves) return kept;
  std::map<std::string_view, std::set<std::string_view>> skippedByModel;
  for (const ProjectModel& entry : project.models) {
    if (entry.loaded) skippedByModel.try_emplace(entry.key, whollySkippedIds(*entry.loaded));
  }
  for (const TrialMove& move : *project.moves) {
    const auto skipped = skippedByModel.find(move.model);
    if (skipped == skippedByModel.end()) {
      kept.push_back(move);
      continue;
    }
    TrialMove rest{.model = move.model, .move = move.move};
    std::ranges::copy_if(move.parts, std::back_inserter(rest.parts),
                         [&](const std::string& id) { return skipped->second.contains(id); });
    if (!rest.parts.empty()) kept.push_back(std::move(rest));
  }
  return kept;
}

}  // namespace

void storeMoves(Project& project, const Scene& scene) {
  std::vector<std::string_view> keys;
  for (const ProjectModel& model : project.models) {
    if (model.loaded) keys.emplace_back(model.key);
  }
  std::vector<TrialMove> moves = movesOutOfReach(project);
  for (const ProposedMove& move : partsByMove(scene)) {
    TrialMove& stored = moves.emplace_back(
        TrialMove{.model = std::string(keys.at(scene.modelIndexOf(move.parts.front()))), .move = move.move});
    for (const PartId part : move.parts) stored.parts.push_back(scene.nodeOf(part).id);
  }
  project.moves = moves.empty() ? nullptr : std::make_shared<const std::vector<TrialMove>>(std::move(moves));
}

std::vector<PartMove> storedMoves(const Project& project) {
  std::vector<PartMove> moves;
  if (!project.moves) return moves;
  PartId part = 0;
  for (const ProjectModel& entry : project.models) {
    if (!entry.loaded) continue;
    tsl::robin_map<std::string_view, const Placement*> wanted;
    for (const TrialMove& move : *project.moves) {
      if (move.model != entry.key) continue;
      for (const std::string& id : move.parts) wanted[id] = &move.move;
    }
    for (const Part& each : entry.loaded->parts) {
      const auto found = wanted.find(entry.loaded->nodes[each.node].id);
      if (found != wanted.end()) moves.push_back({part, *found->second});
      ++part;
    }
  }
  return moves;
}

std::vector<ProposedMove> proposedMoves(const Scene& scene) {
  std::vector<ProposedMove> moves = partsByMove(scene);
  for (ProposedMove& proposed : moves) {
    if (proposed.move.rotation == Mat3(1)) {
      proposed.shift = proposed.move.translation;
      continue;
    }
    const Vec3 middle = middleOf(scene, proposed.parts);
    proposed.shift = proposed.move * middle - middle;
    glm::dquat turn = glm::quat_cast(proposed.move.rotation);
    if (turn.w < 0) turn = -turn;
    proposed.axis = glm::axis(turn);
    proposed.degrees = glm::degrees(glm::angle(turn));
  }
  return moves;
}

std::string partsText(const Scene& scene, const ProposedMove& move) {
  const std::string& first = scene.nodeOf(move.parts.front()).name;
  return move.parts.size() == 1 ? first : fmt::format("{} and {} more", first, withCommas(move.parts.size() - 1));
}

std::string motionText(const ProposedMove& move, Unit unit) {
  std::vector<std::string> steps;
  for (int axis = 0; axis < 3; ++axis) {
    if (std::abs(move.shift[axis]) < 0.0005_mm) continue;
    steps.push_back(fmt::format("{} {}", "XYZ"[axis], formatLength(move.shift[axis], unit)));
  }
  if (move.degrees >= 0.0005) {
    const Vec3 axis = glm::round(move.axis * 1000.0) / 1000.0 + 0.0;
    steps.push_back(fmt::format("turned {:g}° about ({:g}, {:g}, {:g})", move.degrees, axis.x, axis.y, axis.z));
  }
  return steps.empty() ? "not moved" : fmt::format("{}", fmt::join(steps, ", "));
}

}  // namespace clashpoint
