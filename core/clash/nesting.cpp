#include "core/clash/nesting.h"

#include "core/clash/reach.h"
#include "core/spatial/solid.h"

namespace clashpoint {
namespace {

/// Whether `a` stays within `margin` of the box of `b`.
bool withinBoxOf(const MeshPair& pair, double margin) {
  const Box room = pair.b.box().grown(margin);
  // A few vertices settle most pairs.
  const auto vertices = pair.a.vertices();
  for (const std::size_t i : {std::size_t{0}, vertices.size() / 2, vertices.size() - 1}) {
    if (!room.contains(pair.aToB * vertices[i])) return false;
  }
  return room.contains(pair.a.boundsUnder(pair.aToB));
}

/// Most duplicates are plain copies, and for a dense one the search over its surface would take seconds.
bool isCopy(const MeshPair& pair, double margin) {
  const auto near = [&](const Vec3& a, const Vec3& b) { return squaredLength(pair.bToA * b - a) <= margin * margin; };
  if (pair.a.elementCount() != pair.b.elementCount() || !std::ranges::equal(pair.a.vertices(), pair.b.vertices(), near))
    return false;
  for (std::uint32_t element = 0; element < pair.a.elementCount(); ++element) {
    if (pair.a.cornersOf(element) != pair.b.cornersOf(element)) return false;
  }
  return true;
}

bool passesHoleOfB(const MeshPair& pair) {
  return std::ranges::any_of(pair.b.solid().holes(),
                             [&](const Box& hole) { return pair.a.bvh().meets(probeOf(hole, pair.bToA)); });
}

std::optional<Vec3> buriedLumpOfA(const MeshPair& pair) {
  for (const Solid::Lump& lump : pair.a.solid().lumps()) {
    if (pair.b.solid().contains(pair.aToB * lump.vertex)) return lump.vertex;
  }
  return std::nullopt;
}

/// Material of `a` that is deep in both parts can only be walled in by surface that they have in common.
std::optional<Vec3> sharedCoreOfA(const MeshPair& pair, double depth) {
  const auto deepIn = [&](const MeshIndex& mesh, const Vec3& point) {
    return mesh.box().grown(-depth).contains(point) && mesh.solid().contains(point, depth) &&
           mesh.nearest(point).distance > depth;
  };
  for (const Vec3& core : pair.a.solid().corePoints()) {
    if (deepIn(pair.b, pair.aToB * core) && deepIn(pair.a, core)) return core;
  }
  return std::nullopt;
}

/// Finds lumps that are too thin to have a deep core, such as ducts.
std::optional<Vec3> matchingLump(const MeshPair& pair, const Tolerance& tolerance) {
  const auto& lumpsA = pair.a.solid().lumps();
  const auto& lumpsB = pair.b.solid().lumps();
  for (std::uint32_t i = 0; i < lumpsA.size(); ++i) {
    const Vec3 centroid = pair.aToB * lumpsA[i].centroid;
    if (lumpsA[i].volume <= 0 || !pair.b.box().contains(centroid)) continue;
    for (std::uint32_t j = 0; j < lumpsB.size(); ++j) {
      const bool alike = std::abs(lumpsB[j].volume / lumpsA[i].volume - 1) < 0.1 &&
                         distance(lumpsB[j].centroid, centroid) <= tolerance.limit();
      if (alike && !strays(pair, tolerance, i) && !strays(pair.swapped(), tolerance, j)) return lumpsA[i].vertex;
    }
  }
  return std::nullopt;
}

}  // namespace

bool coincide(const MeshPair& pair, const Tolerance& tolerance) {
  return withinBoxOf(pair, tolerance.limit()) && withinBoxOf(pair.swapped(), tolerance.limit()) &&
         (isCopy(pair, tolerance.limit()) || (!strays(pair, tolerance) && !strays(pair.swapped(), tolerance)));
}

bool liesWithin(const MeshPair& pair, const Tolerance& tolerance) {
  const Tolerance flush{kAbsoluteAccuracy, tolerance.slack};
  if (!withinBoxOf(pair, flush.limit()) || sticksOut(pair, flush)) return false;
  return std::ranges::none_of(pair.b.solid().lumps(), [&](const Solid::Lump& lump) {
    const bool isCavity = lump.volume < 0 && pair.b.solid().closed() && !pair.b.solid().contains(lump.centroid);
    return isCavity && pair.a.solid().contains(pair.bToA * lump.centroid);
  });
}

std::optional<Vec3> buriedPoint(const MeshPair& pair, const Tolerance& tolerance) {
  // A part can be entered through a hole, and then one vertex does not speak for its lump.
  if (passesHoleOfB(pair) || passesHoleOfB(pair.swapped())) {
    const auto deepest = deepestPoint(pair, tolerance, Effort::KindOnly);
    return deepest ? std::optional(deepest->point) : std::nullopt;
  }
  if (const auto point = buriedLumpOfA(pair)) return point;
  const auto point = buriedLumpOfA(pair.swapped());
  return point ? std::optional(pair.bToA * *point) : std::nullopt;
}

std::optional<Vec3> sharedLump(const MeshPair& pair, const Tolerance& tolerance) {
  if (const auto point = sharedCoreOfA(pair, tolerance.limit())) return point;
  if (const auto point = sharedCoreOfA(pair.swapped(), tolerance.limit())) return pair.bToA * *point;
  return matchingLump(pair, tolerance);
}

}  // namespace clashpoint
