#include "core/clash/freeing_move.h"

#include <numbers>

#include "core/base/parallel.h"
#include "core/clash/broad_phase.h"
#include "core/clash/judge.h"
#include "core/clash/reach.h"

namespace clashpoint {
namespace {

/// Unit vectors, none of them close to another.
class Directions {
 public:
  void add(const Vec3& direction) {
    if (direction == Vec3(0)) return;
    const Vec3 unit = normalize(direction);
    if (std::ranges::none_of(list, [&](const Vec3& known) { return dot(known, unit) > 0.99995; })) list.push_back(unit);
  }
  void addBothWays(const Vec3& direction) {
    add(direction);
    add(-direction);
  }

  std::vector<Vec3> list;
};

/// Searches along straight lines, in the frame of `a`, with the pair test as the only judge of what is free.
class MoveSearch {
 public:
  MoveSearch(const MeshPair& pair, const Tolerance& tolerance) : pair_(pair), tolerance_(tolerance) {}

  bool frees(const Vec3& move) const { return !interfere(pair_.shifted(move), tolerance_); }

  /// The way out of convex parts is along a face's normal or across two edges; these are the likeliest of them.
  std::vector<Vec3> likelyDirections() const {
    constexpr std::size_t kMostDirections = 60;
    Directions directions;
    const Mat3& axesB = pair_.bToA.rotation;
    for (int i = 0; i < 3; ++i) directions.addBothWays(axesB[i]);
    for (int i = 0; i < 3; ++i) directions.addBothWays(Mat3(1)[i]);
    directions.add(wayOutByDepth());
    for (int i = 0; i < 9; ++i) directions.addBothWays(reliableCross(Mat3(1)[i / 3], axesB[i % 3]));

    std::vector<std::pair<double, Vec3>> weighted;
    forEachElementPair(pair_, tolerance_.limit(), [&](const ElementPair& elements) {
      if (!cut(elements.a, elements.b, tolerance_.slack)) return;
      for (const Vec3& axis : {areaNormal(elements.a), areaNormal(elements.b),
                               reliableCross(longestEdge(elements.a), longestEdge(elements.b))}) {
        weighted.emplace_back(-squaredLength(axis), axis);
      }
    });
    std::ranges::stable_sort(weighted, {}, &std::pair<double, Vec3>::first);
    for (std::size_t i = 0; i < weighted.size() && directions.list.size() < kMostDirections; ++i) {
      directions.addBothWays(weighted[i].second);
    }
    std::ranges::stable_sort(directions.list, {}, [&](const Vec3& direction) { return clearingLength(direction); });
    return directions.list;
  }

  /// The shortest freeing length along a direction that is found below `most`.
  std::optional<double> lengthAlong(const Vec3& direction, double most) const {
    // A recess may be free only for a short stretch, so the line is walked from the start and not just halved.
    constexpr double kStride = 1.6;
    const double clear = clearingLength(direction) + 2 * tolerance_.limit();
    const double end = std::min(most, clear);
    double blocked = 0;
    for (double length = std::max(shortest_, end / 200);; length *= kStride) {
      length = std::min(length, end);
      if (frees(direction * length)) return firstFree(direction, blocked, length, tolerance_);
      if (length >= end) return std::nullopt;
      blocked = length;
    }
  }

  std::optional<Vec3> shortest() {
    // A row may be older than the last move.
    if (frees(Vec3(0))) return std::nullopt;
    if (const auto deepest = deepestPoint(pair_, tolerance_, Effort::Measure)) {
      shortest_ = std::max(shortest_, deepest->distance);
    }
    std::optional<Vec3> best;
    const auto offer = [&](const Vec3& direction) {
      const auto found = lengthAlong(direction, best ? 0.99 * length(*best) : kInfinity);
      if (found) best = direction * *found;
    };
    for (const Vec3& direction : likelyDirections()) offer(direction);
    if (!best) return std::nullopt;

    // Between curved parts the best direction is none of those.
    for (double angle = 0.4; angle > 0.03;) {
      const Vec3 before = *best;
      const Vec3 axis = normalize(before);
      const Vec3 tilted = axis * std::cos(angle) + perpendicular(axis) * std::sin(angle);
      for (int i = 0; i < 6; ++i) {
        const Vec3 direction = Placement::turn(axis, i * std::numbers::pi / 3).rotation * tilted;
        const double shorter = 0.985 * length(*best);
        if (frees(direction * shorter)) best = direction * firstFree(direction, 0, shorter, tolerance_);
      }
      if (*best == before) angle /= 2;
    }
    return toContact(*best);
  }

  /// A move that only just frees the pair leaves an overlap of the whole tolerance. Where it can, this goes on to
  /// where the parts really touch, which is the number that a person would type.
  Vec3 toContact(const Vec3& move) const {
    const Vec3 direction = normalize(move);
    const double free = length(move);
    const double further = free + 2 * tolerance_.limit();
    const double clear = clearingLength(direction);
    const Tolerance strict{0, tolerance_.slack};
    double chosen = free + tolerance_.limit() / 2;
    if (clear > free && clear <= further) {
      chosen = clear;
    } else if (!interfere(pair_.shifted(direction * further), strict)) {
      chosen = firstFree(direction, free, further, strict);
    }
    return frees(direction * chosen) ? direction * chosen : move;
  }

 private:
  /// After a move this long, a plane lies between the parts.
  double clearingLength(const Vec3& direction) const {
    const double endOfB = pair_.b.extentAlong(direction * pair_.bToA.rotation).high;
    return std::max(0.0, endOfB + dot(direction, pair_.bToA.translation) - pair_.a.extentAlong(direction).low);
  }

  double firstFree(const Vec3& direction, double blocked, double free, const Tolerance& tolerance) const {
    while (free - blocked > std::max(tolerance.given / 4, kAbsoluteAccuracy / 4)) {
      const double middle = (blocked + free) / 2;
      (interfere(pair_.shifted(direction * middle), tolerance) ? blocked : free) = middle;
    }
    return free;
  }

  /// Lifts the deepest point to the surface, a few times over. This centres a pin in its hole.
  Vec3 wayOutByDepth() const {
    Vec3 move{};
    for (int i = 0; i < 4; ++i) {
      const MeshPair moved = pair_.shifted(move);
      const auto deepest = deepestPoint(moved, tolerance_, Effort::Measure);
      if (!deepest) break;
      const bool pointIsOnA = moved.a.nearest(deepest->point).distance < deepest->distance / 2;
      move += pointIsOnA ? deepest->nearest - deepest->point : deepest->point - deepest->nearest;
    }
    return move;
  }

  const MeshPair& pair_;
  Tolerance tolerance_;
  /// Where the walk along each line starts.
  double shortest_ = std::max(tolerance_.limit(), kAbsoluteAccuracy);
};

Tolerance toleranceOf(const SceneIndex& index, std::span<const Query> queries, const Clash& clash) {
  return criteriaFor(index.scene(), queries[clash.query], clash.a, clash.b).tolerance;
}

/// Whether a move of one part makes it interfere with anything that it did not before.
class NewClashTest {
 public:
  NewClashTest(const SceneIndex& index, std::span<const Query> queries, PartId part)
      : index_(index), queries_(queries), part_(part) {}

  bool operator()(const Vec3& move) const {
    const Placement moved = Placement::shift(move) * index_.placement(part_);
    const Box& box = index_.bounds(part_);
    for (const PartId other : index_.partsMeeting({box.low + move, box.high + move})) {
      for (const Query& query : queries_) {
        if (other == part_ || !orderIn(query, part_, other)) continue;
        const Tolerance tolerance = criteriaFor(index_.scene(), query, part_, other).tolerance;
        if (interfere(PartPair(index_, part_, other, moved).meshes, tolerance) &&
            !interfere(PartPair(index_, part_, other).meshes, tolerance)) {
          return true;
        }
      }
    }
    return false;
  }

 private:
  const SceneIndex& index_;
  std::span<const Query> queries_;
  PartId part_;
};

}  // namespace

std::optional<Vec3> freeingMove(const SceneIndex& index, std::span<const Query> queries, const Clash& clash) {
  if (!interferes(clash.kind)) return std::nullopt;
  const PartPair pair(index, clash.a, clash.b);
  const auto move = MoveSearch(pair.meshes, toleranceOf(index, queries, clash)).shortest();
  return move ? std::optional(pair.toWorld.rotation * *move + 0.0) : std::nullopt;
}

std::vector<std::optional<Vec3>> freeingMoves(const SceneIndex& index, std::span<const Query> queries,
                                              std::span<const Clash> clashes, const Progress& progress) {
  std::vector<std::optional<Vec3>> moves(clashes.size());
  parallelFor(clashes.size(), 1, progress, "Finding moves",
              [&](std::size_t i) { moves[i] = freeingMove(index, queries, clashes[i]); });
  return moves;
}

std::optional<Fix> suggestFix(const SceneIndex& index, std::span<const Query> queries, const Clash& clash, PartId part,
                              const Progress& progress) {
  if (!interferes(clash.kind)) return std::nullopt;
  const PartPair pair(index, part, part == clash.a ? clash.b : clash.a);
  const Tolerance tolerance = toleranceOf(index, queries, clash);
  MoveSearch search(pair.meshes, tolerance);
  const auto shortest = search.shortest();
  if (!shortest) return std::nullopt;
  const auto inWorld = [&](const Vec3& move) { return pair.toWorld.rotation * move + 0.0; };
  const NewClashTest makesNewClash(index, queries, part);
  if (!makesNewClash(inWorld(*shortest))) return Fix{inWorld(*shortest), false};

  // A part sent across the building has no new clash, but that is no fix.
  double most = std::max(5 * length(*shortest), 500_mm);
  std::optional<Vec3> best;
  for (const Vec3& direction : search.likelyDirections()) {
    progress.throwIfCancelled();
    const auto free = search.lengthAlong(direction, most);
    if (!free) continue;
    for (Vec3 move = search.toContact(direction * *free); length(move) < most; move *= 1.3) {
      if (!search.frees(move) || makesNewClash(inWorld(move))) continue;
      best = move;
      most = length(move);
      break;
    }
  }
  return Fix{inWorld(best.value_or(*shortest)), !best};
}

}  // namespace clashpoint
