#include "core/clash/measures.h"

#include "core/clash/broad_phase.h"
#include "core/clash/judge.h"
#include "core/geometry/polyline.h"

namespace clashpoint {
namespace {

double slackBetween(const SceneIndex& index, PartId a, PartId b) {
  return slackBetween(index.scene().modelOf(a), index.scene().modelOf(b));
}

std::vector<Segment> cuts(const SceneIndex& index, PartId a, PartId b) {
  const PartPair pair(index, a, b);
  const double slack = slackBetween(index, a, b);
  std::vector<Segment> segments;
  forEachElementPair(pair.meshes, slack, [&](const ElementPair& elements) {
    if (const auto segment = cut(elements.a, elements.b, slack)) {
      segments.push_back({pair.toWorld * (*segment)[0], pair.toWorld * (*segment)[1]});
    }
  });
  return segments;
}

std::optional<Gap> gapWithin(const SceneIndex& index, PartId a, PartId b, double reach, double enough) {
  const PartPair pair(index, a, b);
  if (pair.meshes.boxSeparation() > reach) return std::nullopt;
  const auto nearest = nearestPoints(pair.meshes, reach, enough);
  if (!nearest) return std::nullopt;
  return Gap{a, b, std::sqrt(nearest->squaredDistance), pair.toWorld * nearest->onA, pair.toWorld * nearest->onB};
}

}  // namespace

std::vector<Polyline> intersectionCurves(const SceneIndex& index, PartId a, PartId b) {
  return chain(cuts(index, a, b), 2 * slackBetween(index, a, b));
}

Box overlapBounds(const SceneIndex& index, const Clash& clash) {
  Box box = bounds(Segment{clash.point, clash.opposite});
  if (clash.kind == Kind::Clearance) return box;
  if (clash.kind == Kind::Contained || clash.kind == Kind::Duplicate) {
    const Box shared = intersection(index.bounds(clash.a), index.bounds(clash.b));
    if (!shared.empty()) box.add(shared);
    return box;
  }
  for (const Segment& segment : cuts(index, clash.a, clash.b)) box.add(bounds(segment));
  return box;
}

Gap gapBetween(const SceneIndex& index, PartId a, PartId b) { return gapWithin(index, a, b, kInfinity, 0).value(); }

std::optional<Gap> nearestNeighbour(const SceneIndex& index, std::span<const PartId> parts, double reach,
                                    double above) {
  std::optional<Gap> best;
  for (const PartId part : parts) {
    forEachNeighbour<Order::NearestFirst>(index, part, reach, [&](PartId other) {
      if (std::ranges::binary_search(parts, other)) return;
      const auto gap = gapWithin(index, part, other, reach, std::max(above, 0.0));
      if (!gap || gap->distance <= above || gap->distance >= reach) return;
      best = gap;
      reach = gap->distance;
    });
  }
  return best;
}

}  // namespace clashpoint
