#include <fmt/core.h>

#include <numeric>
#include <random>

#include "core/clash/live_session.h"
#include "core/pick/pick.h"
#include "tests/benchmarks/benches.h"
#include "tests/benchmarks/embree_peer.h"
#include "tests/benchmarks/osg_peer.h"

namespace clashpoint::bench {
namespace {

constexpr int kDrags = 50;
constexpr int kStepsPerDrag = 40;

Vec3 randomDirection(std::mt19937& random) {
  std::normal_distribution<double> normal;
  return normalize(Vec3{normal(random), normal(random), normal(random)});
}

PartId randomPart(const Scene& scene, std::mt19937& random) { return random() % scene.partCount(); }

/// Random parts, each dragged in a straight line by its own size and then put back.
std::vector<PartMove> dragSteps(const SceneIndex& index) {
  std::mt19937 random(1);
  std::vector<PartMove> steps;
  for (int drag = 0; drag < kDrags; ++drag) {
    const PartId part = randomPart(index.scene(), random);
    if (index.scene().meshOf(part).triangles.empty()) continue;
    const Vec3 way = randomDirection(random) * length(index.bounds(part).size()) / 2.0;
    for (int step = 1; step <= kStepsPerDrag; ++step) {
      steps.push_back({part, Placement::shift(way * (step % kStepsPerDrag / double{kStepsPerDrag}))});
    }
  }
  return steps;
}

struct StepTimes {
  double mean;
  double percentile99;
};

/// Plays the drags once to warm up. The first step of each is not timed: it belongs to pressing the button.
StepTimes timeSteps(std::span<const PartMove> steps, const std::function<void(std::size_t)>& step) {
  for (std::size_t i = 0; i < steps.size(); ++i) step(i);
  std::vector<double> seconds;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const double taken = secondsOf([&] { step(i); });
    if (i % kStepsPerDrag != 0) seconds.push_back(taken);
  }
  std::ranges::sort(seconds);
  return {std::reduce(seconds.begin(), seconds.end()) / static_cast<double>(seconds.size()),
          seconds[seconds.size() * 99 / 100]};
}

/// From outside the scene towards a random part, as clicks are.
std::vector<Ray> clicks(const SceneIndex& index, std::size_t count) {
  std::mt19937 random(1);
  const double far = length(index.bounds().size());
  std::vector<Ray> rays;
  for (std::size_t i = 0; i < count; ++i) {
    const Box& box = index.bounds(randomPart(index.scene(), random));
    const Vec3 target = box.centre() + randomDirection(random) * box.size() * 0.4;
    const Vec3 direction = randomDirection(random);
    rays.push_back({target - direction * far, direction});
  }
  return rays;
}

}  // namespace

void benchDrag(const Scene& scene, Table& table) {
  const SceneIndex index(scene);
  const std::vector<PartMove> steps = dragSteps(index);
  std::vector<std::vector<Clash>> ours(steps.size());
  const auto timeOurs = [&](const Query& query) {
    LiveSession session(index, {query});
    return timeSteps(steps, [&](std::size_t i) { ours[i] = session.move({&steps[i], 1}, Effort::KindOnly).after; });
  };
  const StepTimes kinds = timeOurs({.tolerance = 1_mm});
  const StepTimes contact = timeOurs({.tolerance = 0, .contactOnly = true});

  FclScene fcl(scene);
  std::vector<std::vector<PartId>> theirs(steps.size());
  const StepTimes peer = timeSteps(steps, [&](std::size_t i) {
    theirs[i] = fcl.place(steps[i].part, steps[i].move * scene.placement(steps[i].part));
  });
  std::size_t met = 0;
  std::size_t lacking = 0;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    met += theirs[i].size();
    for (const PartId other : theirs[i]) {
      lacking += std::ranges::none_of(ours[i], [&](const Clash& row) { return row.a == other || row.b == other; });
    }
  }
  const auto tail = [](const StepTimes& times) {
    return fmt::format("99% within {:.0f} µs", times.percentile99 * 1e6);
  };
  table.add({"Drag step, contact", contact.mean, "FCL", peer.mean,
             fmt::format("{}; of the peer's {} contacts we lack {}", tail(contact), met, lacking), lacking == 0});
  table.add({"Drag step, with kinds", kinds.mean, "FCL, contact only", peer.mean, tail(kinds)});
}

void benchPick(const Scene& scene, Table& table) {
  const SceneIndex index(scene);
  const std::vector<Ray> rays = clicks(index, 20000);
  const auto timeRays = [&](std::vector<double>& distances, const auto& distanceOf) {
    const auto all = [&] {
      for (std::size_t i = 0; i < distances.size(); ++i) distances[i] = distanceOf(rays[i]);
    };
    return bestSeconds(all) / static_cast<double>(distances.size());
  };
  std::vector<double> ours(rays.size());
  const double seconds = timeRays(ours, [&](const Ray& ray) {
    const auto hit = pick(index, ray);
    return hit ? hit->distance : kInfinity;
  });

  const double reach = 3 * length(index.bounds().size());
  const auto compare = [&](const std::string& peer, std::size_t count, const auto& distanceOf) {
    std::vector<double> theirs(count);
    const double peerSeconds = timeRays(theirs, distanceOf);
    // The peers work in floats, so a few rays that graze an edge go the other way.
    std::size_t differing = 0;
    for (std::size_t i = 0; i < count; ++i) differing += std::abs(theirs[i] - ours[i]) > 1e-5 * reach;
    table.add({"One pick", seconds, peer, peerSeconds, fmt::format("{} of {} rays differ", differing, count),
               differing * 100 <= count});
  };
  const EmbreeScene embree(scene);
  compare("Embree", rays.size(), [&](const Ray& ray) { return embree.pickDistance(ray); });
  const OsgScene osg(scene);
  compare("OSG", 500, [&](const Ray& ray) { return osg.pickDistance(ray, reach); });
}

}  // namespace clashpoint::bench
