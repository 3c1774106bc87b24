#include "core/clash/judge.h"

#include "core/clash/crossing.h"
#include "core/clash/nesting.h"
#include "core/clash/reach.h"

namespace clashpoint {
namespace {

Verdict at(Kind kind, const Vec3& point) { return {.kind = kind, .point = point, .opposite = point}; }

std::optional<Verdict> judgeByDepth(const MeshPair& pair, const Tolerance& tolerance, Effort effort) {
  const auto deepest = deepestPoint(pair, tolerance, effort);
  if (!deepest) return std::nullopt;
  const bool contained = liesWithin(pair, tolerance) || liesWithin(pair.swapped(), tolerance);
  return Verdict{.kind = contained ? Kind::Contained : Kind::Hard,
                 .depth = deepest->distance,
                 .point = deepest->point,
                 .opposite = deepest->nearest};
}

/// For parts that meet at `point`. If their boxes overlap by no more than the tolerance, a shift of that much parts
/// them.
Verdict judgeMeeting(const MeshPair& pair, const Tolerance& tolerance, Effort effort, const Vec3& point,
                     bool boxesOverlap) {
  if (coincide(pair, tolerance)) return at(Kind::Duplicate, point);
  if (!boxesOverlap) return at(Kind::Touch, point);
  if (const auto verdict = judgeByDepth(pair, tolerance, effort)) return *verdict;
  if (const auto shared = sharedLump(pair, tolerance)) return at(Kind::Duplicate, *shared);
  if (const auto crossing = crossingPoint(pair, tolerance)) return at(Kind::Crossing, *crossing);
  return at(Kind::Touch, point);
}

}  // namespace

PartPair::PartPair(const SceneIndex& index, PartId a, PartId b, const Placement& placementOfA)
    : toWorld(index.meshIndex(a).frameUnder(placementOfA)),
      meshes(index.meshIndex(a), index.meshIndex(b),
             relativeTo(toWorld, index.meshIndex(b).frameUnder(index.placement(b)))) {}

Criteria criteriaFor(const Scene& scene, const Query& query, PartId a, PartId b) {
  return {{toleranceOf(scene, query, a, b), slackBetween(scene.modelOf(a), scene.modelOf(b))},
          query.clearance,
          query.contactOnly};
}

std::optional<Verdict> judge(const MeshPair& pair, const Criteria& criteria, Effort effort) {
  const Tolerance& tolerance = criteria.tolerance;
  const double reach = std::max(tolerance.limit(), criteria.clearance - tolerance.slack);
  const double separation = pair.boxSeparation();
  if (separation > reach) return std::nullopt;
  const bool boxesOverlap = separation < -tolerance.limit();

  std::optional<Vec3> meeting;
  if (separation <= tolerance.limit()) {
    if (const auto contact = nearestPoints(pair, tolerance.limit(), tolerance.limit())) {
      meeting = contact->onA;
    } else if (boxesOverlap) {
      meeting = buriedPoint(pair, tolerance);
    }
  }
  if (meeting) {
    return criteria.contactOnly ? at(Kind::Contact, *meeting)
                                : judgeMeeting(pair, tolerance, effort, *meeting, boxesOverlap);
  }

  if (reach <= tolerance.limit()) return std::nullopt;
  const auto nearest = nearestPoints(pair, reach, effort == Effort::KindOnly ? reach : 0);
  if (!nearest) return std::nullopt;
  return Verdict{.kind = Kind::Clearance,
                 .gap = std::sqrt(nearest->squaredDistance),
                 .point = nearest->onA,
                 .opposite = nearest->onB};
}

bool interfere(const MeshPair& pair, const Tolerance& tolerance) {
  const auto verdict = judge(pair, {tolerance}, Effort::KindOnly);
  return verdict && interferes(verdict->kind);
}

}  // namespace clashpoint
