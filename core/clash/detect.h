#pragma once

#include "core/clash/clash.h"
#include "core/spatial/scene_index.h"

namespace clashpoint {

/// Every row of every query, touches included, on all threads. The same at any thread count.
std::vector<Clash> detect(const SceneIndex& index, std::span<const Query> queries, const Progress& progress = {});

/// Whether a pair counts if both its parts are among those given.
enum class Within : std::uint8_t { Tested, LeftOut };

/// The rows of detect() that involve one of these parts, which are sorted.
std::vector<Clash> detectAround(const SceneIndex& index, std::span<const Query> queries, std::span<const PartId> parts,
                                Effort effort, const Progress& progress = {}, Within within = Within::Tested);

}  // namespace clashpoint
