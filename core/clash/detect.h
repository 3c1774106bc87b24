#pragma once

#include "core/clash/clash.h"
#include "core/spatial/scene_index.h"

namespace clashpoint {

enum class Effort : std::uint8_t {
  /// Stops once the kind is known. A depth is then only a lower bound, and a gap an upper one.
  KindOnly,
  Measure,
};

/// Every row of every query, touches included, on all threads. The same at any thread count.
std::vector<Clash> detect(const SceneIndex& index, std::span<const Query> queries, const Progress& progress = {});

/// Whether a pair counts if both its parts are among those given.
enum class Within : std::uint8_t { Tested, LeftOut };

/// The rows of detect() that involve one of these parts, which are sorted.
std::vector<Clash> detectAround(const SceneIndex& index, std::span<const Query> queries, std::span<const PartId> parts,
                                Effort effort, const Progress& progress = {}, Within within = Within::Tested);

/// Limits the threads of all the library's work in this process; 0 for as many as the machine has.
void setThreadLimit(unsigned threads);

}  // namespace clashpoint
