#include "core/clash/detect.h"

#include "core/base/parallel.h"
#include "core/clash/broad_phase.h"
#include "core/clash/judge.h"

namespace clashpoint {
namespace {

using Pair = std::pair<PartId, PartId>;

double reachOf(const Scene& scene, const Query& query) {
  double tolerance = query.tolerance.value_or(0);
  for (const auto& model : scene.models()) {
    if (!query.tolerance) tolerance = std::max(tolerance, defaultTolerance(*model, *model));
  }
  return std::max(tolerance + kMostSlack, query.clearance);
}

/// Calls produce(i, results) for each i on all threads, and appends the results in the order of i.
template <class Result, class Produce>
void collect(std::vector<Result>& all, std::size_t count, std::size_t blockSize, const Progress& progress,
             std::string_view stage, Produce produce) {
  std::vector<std::vector<Result>> blocks((count + blockSize - 1) / blockSize);
  parallelFor(blocks.size(), 1, progress, stage, [&](std::size_t block) {
    std::vector<Result> results;
    results.reserve(std::min(blockSize, count));
    for (std::size_t i = block * blockSize; i < std::min(count, (block + 1) * blockSize); ++i) produce(i, results);
    blocks[block] = std::move(results);
  });
  std::size_t total = all.size();
  for (const auto& block : blocks) total += block.size();
  all.reserve(total);
  for (auto& block : blocks) {
    all.insert(all.end(), block.begin(), block.end());
    block = std::vector<Result>();
  }
}

/// The broad phase. `lists(part, pair)` says whether this part, and not the other, puts the pair on the list.
template <class Lists>
std::vector<Pair> candidates(const SceneIndex& index, const Query& query, std::span<const PartId> parts,
                             const Progress& progress, Lists lists) {
  const double reach = reachOf(index.scene(), query);
  std::vector<Pair> pairs;
  collect(pairs, parts.size(), 64, progress, "Finding neighbours", [&](std::size_t i, std::vector<Pair>& found) {
    const PartId part = parts[i];
    const Box near = index.bounds(part).grown(reach);
    const auto first = static_cast<std::ptrdiff_t>(found.size());
    forEachNeighbour(index, part, reach, [&](PartId other) {
      const auto pair = orderIn(query, part, other);
      if (pair && lists(part, *pair) && meet(near, index.bounds(other))) found.push_back(*pair);
    });
    std::sort(found.begin() + first, found.end());
  });
  return pairs;
}

void judgeAll(std::vector<Clash>& rows, const SceneIndex& index, const Query& query, std::uint32_t queryNumber,
              std::span<const Pair> pairs, Effort effort, const Progress& progress) {
  // Blocks are long enough to be worth another thread's while, yet many enough to share out evenly.
  const std::size_t blockSize = std::max<std::size_t>(query.contactOnly ? 32 : 4, pairs.size() / 2048);
  collect(rows, pairs.size(), blockSize, progress, "Testing pairs", [&](std::size_t i, std::vector<Clash>& found) {
    progress.throwIfCancelled();
    const auto [a, b] = pairs[i];
    const PartPair pair(index, a, b);
    auto verdict = judge(pair.meshes, criteriaFor(index.scene(), query, a, b), effort);
    if (!verdict) return;
    verdict->point = pair.toWorld * verdict->point;
    verdict->opposite = pair.toWorld * verdict->opposite;
    found.push_back({*verdict, queryNumber, a, b});
  });
}

}  // namespace

std::vector<Clash> detect(const SceneIndex& index, std::span<const Query> queries, const Progress& progress) {
  std::vector<Clash> rows;
  for (std::uint32_t number = 0; number < queries.size(); ++number) {
    const Query& query = queries[number];
    std::vector<PartId> parts;
    for (PartId part = 0; part < index.scene().partCount(); ++part) {
      if (holds(query.a, part)) parts.push_back(part);
    }
    const auto isFirst = [](PartId part, const Pair& pair) { return pair.first == part; };
    judgeAll(rows, index, query, number, candidates(index, query, parts, progress, isFirst), Effort::Measure, progress);
  }
  return rows;
}

std::vector<Clash> detectAround(const SceneIndex& index, std::span<const Query> queries, std::span<const PartId> parts,
                                Effort effort, const Progress& progress, Within within) {
  const auto lists = [&](PartId part, const Pair& pair) {
    if (pair.first != part) return !std::ranges::binary_search(parts, pair.first);
    return within == Within::Tested || !std::ranges::binary_search(parts, pair.second);
  };
  std::vector<Clash> rows;
  for (std::uint32_t number = 0; number < queries.size(); ++number) {
    std::vector<Pair> pairs = candidates(index, queries[number], parts, progress, lists);
    std::ranges::sort(pairs);
    judgeAll(rows, index, queries[number], number, pairs, effort, progress);
  }
  return rows;
}

}  // namespace clashpoint
