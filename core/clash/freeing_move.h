#pragma once

#include "core/clash/clash.h"
#include "core/spatial/scene_index.h"

namespace clashpoint {

/// The shortest straight move of part `a` that the search finds after which the pair no longer interferes,
/// confirmed by testing again. Nothing for a row that is no interference.
std::optional<Vec3> freeingMove(const SceneIndex& index, std::span<const Query> queries, const Clash& clash);

/// freeingMove() for each row, on all threads.
std::vector<std::optional<Vec3>> freeingMoves(const SceneIndex& index, std::span<const Query> queries,
                                              std::span<const Clash> clashes, const Progress& progress = {});

struct Fix {
  Vec3 move;
  /// True if every move that was found makes the part interfere with something that it did not before.
  bool makesNewClash;
};

/// A short move of `part`, one of the clash's two, that frees the pair and if possible makes no new interference.
std::optional<Fix> suggestFix(const SceneIndex& index, std::span<const Query> queries, const Clash& clash, PartId part,
                              const Progress& progress = {});

}  // namespace clashpoint
