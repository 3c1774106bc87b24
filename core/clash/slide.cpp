#include "core/clash/slide.h"

#include "core/clash/judge.h"
#include "core/geometry/separating_axes.h"
#include "core/geometry/sweep.h"
#include "core/spatial/solid.h"

namespace clashpoint {
namespace {

/// How far the faces of two parts that only touch already stand in each other.
double overlapOf(const MeshPair& pair, const Tolerance& tolerance) {
  double overlap = 0;
  forEachElementPair(pair, 0, [&](const ElementPair& elements) {
    overlap = std::max(overlap, penetration(elements.a, elements.b, overlap).depth);
  });
  return std::min(overlap, tolerance.limit());
}

Triangle facingOutwards(const MeshIndex& mesh, std::uint32_t element) {
  Triangle triangle = mesh.element(element);
  if (dot(areaNormal(triangle), mesh.solid().outwardNormal(element)) < 0) std::swap(triangle[1], triangle[2]);
  return triangle;
}

/// The first impact of `a` on `b` that is due within the share `before` of a step, all in the frame of `a`.
std::optional<Impact> sweep(const MeshPair& pair, const Vec3& step, double before, double gap,
                            const Tolerance& tolerance) {
  // What is nearer than the gap already may not come nearer still.
  if (const auto nearest = nearestPoints(pair, gap, tolerance.limit())) gap = std::sqrt(nearest->squaredDistance);
  if (gap <= tolerance.limit()) gap = 0;
  const double allowance = 2 * tolerance.slack + (gap == 0 ? overlapOf(pair, tolerance) : 0);

  std::optional<Impact> first;
  const double limit = gap + tolerance.slack;
  const Vec3 stepInB = pair.aToB.rotation * step;
  const Box& boxB = pair.b.box();
  Box pathOfB = boxB;
  pathOfB.add(Box{boxB.low - stepInB * before, boxB.high - stepInB * before});
  pair.a.bvh().walk(probeOf(pathOfB, pair.bToA), limit, [&](std::uint32_t numberA) {
    const Triangle moving = pair.aToB * facingOutwards(pair.a, numberA);
    const Triangle end = shifted(moving, stepInB * before);
    const std::array<Vec3, 6> path{moving[0], moving[1], end[0], moving[2], end[1], end[2]};
    pair.b.bvh().walk(probeOf(path), limit, [&](std::uint32_t numberB) {
      const Triangle fixed = facingOutwards(pair.b, numberB);
      const auto impact = gap == 0 ? sweepToContact(moving, stepInB, fixed, allowance)
                                   : sweepToGap(moving, stepInB, fixed, gap, allowance);
      if (!impact || impact->due >= before) return;
      before = impact->due;
      first = {impact->share, impact->due, pair.bToA.rotation * impact->normal};
    });
  });
  return first;
}

/// What is left of a wish once it may not go into any of these planes: the nearest vector that does not.
Vec3 alongPlanes(const Vec3& wish, std::span<const Vec3> normals) {
  Vec3 best{};
  const auto offer = [&](const Vec3& step) {
    const auto blocks = [&](const Vec3& normal) { return dot(normal, step) < -1e-12 * length(wish); };
    if (squaredLength(step) > squaredLength(best) && std::ranges::none_of(normals, blocks)) best = step;
  };
  offer(wish);
  for (const Vec3& normal : normals) {
    offer(wish - normal * dot(normal, wish));
    for (const Vec3& other : normals) {
      const Vec3 crease = reliableCross(normal, other);
      if (crease != Vec3(0)) offer(crease * (dot(crease, wish) / squaredLength(crease)));
    }
  }
  return best;
}

}  // namespace

struct Slide::Stop {
  Impact impact;
  PartId obstacle;
};

Slide::Slide(const SceneIndex& index, std::span<const PartId> parts, double gap)
    : parts_(parts.begin(), parts.end()), gap_(gap) {
  for (const PartId part : parts) movers_.push_back({part, index.placement(part), index.bounds(part)});
}

std::optional<Slide::Stop> Slide::firstStop(const SceneIndex& index, const Vec3& step) const {
  std::optional<Stop> first;
  for (const Mover& mover : movers_) {
    Box path{mover.bounds.low + shift_, mover.bounds.high + shift_};
    path.add(Box{path.low + step, path.high + step});
    for (const PartId other : index.partsMeeting(path.grown(gap_ + kMostSlack))) {
      const double before = first ? first->impact.due : 1;
      if (std::ranges::binary_search(parts_, other)) continue;
      const PartPair pair(index, mover.part, other, Placement::shift(shift_) * mover.start);
      const Tolerance tolerance = criteriaFor(index.scene(), Query{}, mover.part, other).tolerance;
      if (interfere(pair.meshes, tolerance)) continue;
      if (const auto impact = sweep(pair.meshes, step * pair.toWorld.rotation, before, gap_, tolerance)) {
        first = {{impact->share, impact->due, pair.toWorld.rotation * impact->normal}, other};
      }
    }
  }
  return first;
}

Vec3 Slide::towards(const SceneIndex& index, const Vec3& wanted, const Mat3& freedom) {
  constexpr int kMostTurns = 8;
  constexpr double kStill = 1e-9;
  obstacle_.reset();
  std::vector<Vec3> normals;
  for (int turn = 0; turn < kMostTurns; ++turn) {
    const Vec3 step = alongPlanes(freedom * (wanted - shift_), normals);
    if (length(step) < kStill) break;
    const auto stop = firstStop(index, step);
    shift_ += step * (stop ? stop->impact.share : 1);
    if (!stop) break;
    obstacle_ = stop->obstacle;
    const Vec3 normal = freedom * stop->impact.normal;
    if (length(normal) < kStill) break;
    normals.push_back(normalize(normal));
  }
  return shift_;
}

}  // namespace clashpoint
