#include <fmt/core.h>

#include "core/base/parallel.h"
#include "core/clash/detect.h"
#include "tests/benchmarks/benches.h"
#include "tests/benchmarks/osg_peer.h"

namespace clashpoint::bench {
namespace {

struct Run {
  double seconds;
  std::vector<Clash> rows;
};

Run runOurs(const Scene& scene, const Query& query) {
  Run run{};
  run.seconds = bestSeconds([&] { run.rows = detect(SceneIndex(scene), {&query, 1}); });
  return run;
}

/// We also find parts inside others and faces that meet flat, so our list may be longer but must not lack any pair.
void compare(Table& table, const std::string& work, const Run& ours, const std::string& peer,
             const std::function<PartPairs()>& runPeer) {
  PartPairs theirs;
  const double seconds = bestSeconds([&] { theirs = runPeer(); });
  const auto partsOf = [](const Clash& row) { return std::pair(row.a, row.b); };
  const auto lacking = std::ranges::count_if(
      theirs, [&](const auto& pair) { return !std::ranges::binary_search(ours.rows, pair, {}, partsOf); });
  table.add({work, ours.seconds, peer, seconds,
             fmt::format("{} pairs; the peer has {}, of which we lack {}", ours.rows.size(), theirs.size(), lacking),
             lacking == 0});
}

const Query kContact{.tolerance = 0, .contactOnly = true};

}  // namespace

void benchContact(const Scene& scene, Table& table) {
  compare(table, "Contact pairs", runOurs(scene, kContact), "FCL", [&] { return FclScene(scene).pairs(0); });
}

void benchClearance(const Scene& scene, Table& table) {
  // A gap of exactly the clearance is enough for us, and falls either way for FCL.
  compare(table, "50 mm clearance, verdicts included", runOurs(scene, {.tolerance = 1_mm, .clearance = 50_mm}), "FCL",
          [&] { return FclScene(scene).pairs(49.98_mm); });
}

void benchVerdicts(const Scene& scene, Table& table) {
  const Query query{.tolerance = 1_mm};
  setThreadLimit(1);
  const Run one = runOurs(scene, query);
  setThreadLimit(0);
  const Run all = runOurs(scene, query);
  const auto interferences = std::ranges::count_if(all.rows, interferes, &Clash::kind);
  table.add({"All verdicts with depths", all.seconds, "one thread", one.seconds,
             fmt::format("{} interferences in {} rows", interferences, all.rows.size()), all.rows == one.rows});
}

void benchEdgesAgainstFaces(const Scene& scene, Table& table) {
  setThreadLimit(1);
  compare(table, "Contact pairs on one thread", runOurs(scene, kContact), "OSG intersector",
          [&] { return OsgScene(scene).pairs(); });
  setThreadLimit(0);
}

}  // namespace clashpoint::bench
