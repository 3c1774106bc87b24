#include "core/clash/reach.h"

#include "core/clash/patch_cutting.h"
#include "core/spatial/solid.h"

// Branch and bound over one surface for the point that is furthest from another, on a chosen side of it.
//
// The work is a heap of nodes, elements and patches of the source, each with a bound on the distance that it can
// yield. A patch is settled by showing that all of it is near one triangle of the target, or on the wrong side.
// Otherwise it is cut where that stops being true. Cuts follow the target's planes, so the number of pieces depends
// on the faces involved and not on the accuracy.

namespace clashpoint {
namespace {

enum class Side : std::uint8_t { Inside, Outside, Either };

struct Direction {
  const MeshIndex& source;
  const MeshIndex& target;
  const Placement& toTarget;
  const Placement& toSource;
};

struct Work {
  enum class Type : std::uint8_t { Node, Element, Patch };

  double bound;
  /// The node's or element's number, or where the patch's corners start.
  std::uint32_t number;
  std::uint8_t cornerCount;
  Type type;
  std::uint8_t direction;

  bool operator<(const Work& other) const { return bound < other.bound; }
};

/// Kept from one search to the next, because most searches are over in less time than an allocation takes.
struct Scratch {
  std::vector<Work> heap;
  std::vector<Vec3> corners;
};

class ReachSearch {
 public:
  ReachSearch(const MeshPair& pair, Side side, const Tolerance& tolerance, Effort effort, std::uint32_t lump)
      : directions_{{{pair.a, pair.b, pair.aToB, pair.bToA}, {pair.b, pair.a, pair.bToA, pair.aToB}}},
        side_(side),
        tolerance_(tolerance),
        effort_(effort),
        lump_(lump),
        best_(tolerance.limit()),
        near_(best_),
        settled_(best_ + tolerance.slack / 2),
        scratch_(threadScratch()) {
    scratch_.heap.clear();
    scratch_.corners.clear();
  }

  std::optional<Reach> run(int directionCount) {
    for (direction_ = 0; direction_ < directionCount; ++direction_) openNode(0, kInfinity);
    auto& heap = scratch_.heap;
    while (!heap.empty() && heap.front().bound > settled_) {
      std::pop_heap(heap.begin(), heap.end());
      const Work work = heap.back();
      heap.pop_back();
      direction_ = work.direction;
      if (work.type == Work::Type::Node) {
        openNode(work.number, work.bound);
      } else if (work.type == Work::Type::Element) {
        const Triangle corners = way().toTarget * way().source.element(work.number);
        examine(Polygon(std::span(corners).first(work.cornerCount)), work.bound);
      } else {
        examine(Polygon(std::span(scratch_.corners).subspan(work.number, work.cornerCount)), work.bound);
      }
    }
    return found_;
  }

 private:
  static Scratch& threadScratch() {
    thread_local Scratch scratch;
    return scratch;
  }

  const Direction& way() const { return directions_[direction_]; }
  double holeRadius() const { return way().target.solid().holeRadius(); }
  bool nearHole(const Box& box) const { return way().target.solid().nearHole(box); }

  bool onWantedSide(const Vec3& point) const {
    return side_ == Side::Either || way().target.solid().contains(point, tolerance_.limit()) == (side_ == Side::Inside);
  }

  /// Where a better point can lie: from inside, the surface or a hole is no further away than the mesh's box.
  Box targetRegion() const { return way().target.box().grown(-std::max(near_ - holeRadius(), tolerance_.limit())); }

  double boundOf(const Box& box) const {
    if (side_ != Side::Inside) return kInfinity;
    const Box& target = way().target.box();
    const double depth = -largest(max(max(target.low - box.high, box.low - target.high), target.size() * -0.5));
    return depth > tolerance_.limit() ? depth + holeRadius() : 0;
  }

  void push(const Work& work) {
    if (work.bound <= settled_) return;
    scratch_.heap.push_back(work);
    std::push_heap(scratch_.heap.begin(), scratch_.heap.end());
  }

  void push(const Polygon& patch, double bound) {
    constexpr std::size_t kMostCorners = 12;
    const std::span<const Vec3> corners = patch.corners();
    if (corners.empty()) return;
    bound = std::min(bound, boundOf(bounds(corners)));
    // A fan from the first corner, so that later cuts have room to add theirs.
    for (std::size_t from = 1; bound > settled_; from += kMostCorners - 2) {
      const std::size_t to = std::min(from + kMostCorners - 1, corners.size());
      push({bound, static_cast<std::uint32_t>(scratch_.corners.size()), static_cast<std::uint8_t>(to - from + 1),
            Work::Type::Patch, direction_});
      scratch_.corners.push_back(corners[0]);
      for (std::size_t i = from; i < to; ++i) scratch_.corners.push_back(corners[i]);
      if (to == corners.size()) return;
    }
  }

  void openNode(std::uint32_t number, double bound) {
    const MeshIndex& source = way().source;
    const Box region = targetRegion();
    if (side_ == Side::Inside && region.empty()) return;
    const Probe probe = side_ == Side::Inside ? probeOf(region, way().toSource) : probeOf(source.box());
    const WideNode& node = source.bvh().nodes()[number];
    forEachChild<Order::Any>(node, probe, 0, [&](int lane) {
      const std::uint32_t child = node.children[lane];
      if (child < WideNode::kItem) {
        push({boundOfNode(boxOf(node, lane), bound), child, 0, Work::Type::Node, direction_});
        return;
      }
      const std::uint32_t element = child - WideNode::kItem;
      if (lump_ != kNoIndex && source.solid().lumpOf(element) != lump_) return;
      const std::uint8_t corners = element < source.triangleCount() ? 3 : 2;
      push({std::min(bound, boundOf(bounds(way().toTarget * source.element(element)))), element, corners,
            Work::Type::Element, direction_});
    });
  }

  /// Distance changes no faster than position, so one look from the middle of a small node bounds all of it.
  double boundOfNode(const Box& box, double bound) const {
    bound = std::min(bound, boundOf(way().toTarget * box));
    const double radius = length(box.size()) / 2;
    if (bound <= settled_ || 2 * radius > smallest(way().target.box().size())) return bound;
    const Vec3 centre = way().toTarget * box.centre();
    const double distance = way().target.nearest(centre).distance;
    const bool hangsOnSide = distance + radius > settled_ && distance + settled_ > radius;
    if (hangsOnSide && !nearHole(way().toTarget * box) && !onWantedSide(centre)) return 0;
    return std::min(bound, distance + radius);
  }

  void record(const Vec3& point, const MeshIndex::Nearest& nearest) {
    best_ = nearest.distance;
    // Half of the promised accuracy is spent here. The step between the two keeps cuts around curves finite.
    near_ = best_ * 1.001 + kAbsoluteAccuracy / 10;
    settled_ = effort_ == Effort::KindOnly ? kInfinity : best_ * 1.008 + kAbsoluteAccuracy * 0.75;
    const Placement& toA = direction_ == 0 ? way().toSource : Placement{};
    found_ = {best_, toA * point, toA * nearest.point};
  }

  /// Records the point if it is better. Returns whether it is on the wanted side.
  bool sample(const Vec3& point) {
    if (!onWantedSide(point)) return false;
    if (const auto nearest = way().target.nearest(point); nearest.distance > best_) record(point, nearest);
    return true;
  }

  /// A guess from the nearest face alone, which spares most patches the real test.
  bool seemsOnWrongSide(const Vec3& point, const MeshIndex::Nearest& nearest) const {
    if (side_ == Side::Either || nearest.distance < 4 * tolerance_.slack) return false;
    const bool inFront = dot(point - nearest.point, way().target.solid().outwardNormal(nearest.element)) > 0;
    return inFront == (side_ == Side::Inside);
  }

  void examine(Polygon patch, double bound) {
    if (side_ == Side::Inside) patch.clip(targetRegion());
    if (patch.empty()) return;
    const Vec3 centre = patch.centre();
    const auto nearest = way().target.nearest(centre);
    const Triangle triangle = way().target.element(nearest.element);
    const FurthestCorner worst = furthestCorner(patch, triangle);
    bound = std::min(bound, worst.distance);
    if (bound <= settled_ && nearest.distance <= best_) return;

    const bool further = nearest.distance > best_;
    if ((further || seemsOnWrongSide(centre, nearest)) && !onWantedSide(centre)) {
      if (bound > settled_) leaveWrongSide(patch, bound, centre, nearest.distance, triangle);
      return;
    }
    if (further) {
      record(centre, nearest);
      // Where the distance rises steadily across the patch, this corner has the exact answer.
      if (effort_ == Effort::Measure && worst.distance > best_ * (1 + 1e-9)) sample(worst.corner);
      if (bound > settled_ && side_ == Side::Inside && holeRadius() == 0) {
        patch.clip(targetRegion());
        push(patch, bound);
        return;
      }
    }
    if (bound > settled_) carve(patch, bound, centre, triangle, worst);
  }

  /// Cuts along small faces would follow every wrinkle of a dense mesh, when all that matters is further away.
  bool tooSmallToFollow(const Triangle& face) const { return squaredLength(longestEdge(face)) < best_ * best_; }

  void pushHalves(Polygon& patch, const Plane& plane, double bound) {
    Polygon front;
    patch.split(plane, front);
    push(patch, bound);
    push(front, bound);
  }

  /// Takes what is near the triangle out of the patch, and queues the rest.
  void carve(Polygon& patch, double bound, const Vec3& centre, const Triangle& triangle, FurthestCorner worst) {
    constexpr int kMostCuts = 8;
    for (int cuts = 0; cuts < kMostCuts && !tooSmallToFollow(triangle); ++cuts) {
      Polygon far;
      patch.split(planeAroundTriangle(patch, centre, triangle, worst, near_, settled_), far);
      push(far, bound);
      if (patch.empty()) return;
      worst = furthestCorner(patch, triangle);
      if (worst.distance <= settled_) return;
    }
    pushHalves(patch, planeAcross(patch), std::min(bound, worst.distance));
  }

  /// The centre is on the wrong side, `distance` from the surface. Queues whatever of the patch may not be.
  void leaveWrongSide(Polygon& patch, double bound, const Vec3& centre, double distance, const Triangle& nearest) {
    double radius = 0;
    for (const Vec3& corner : patch.corners()) radius = std::max(radius, squaredLength(corner - centre));
    radius = std::sqrt(radius);
    const bool byHole = nearHole(bounds(patch.corners()));
    if (!byHole) bound = std::min(bound, radius - distance);
    if (bound <= settled_) return;

    if (const auto face = faceThrough(patch, way().target, nearest, tolerance_.slack / 2)) {
      const bool follow = !tooSmallToFollow(*face);
      pushHalves(patch, follow ? Plane::through((*face)[0], normalize(areaNormal(*face))) : planeAcross(patch), bound);
    } else if (byHole && entersByAHole(patch, centre) && radius > std::max(best_ / 20, tolerance_.limit())) {
      pushHalves(patch, planeAcross(patch), bound);
    }
  }

  /// A flat patch that goes in through a hole and meets no face either ends inside, or comes out through another.
  bool entersByAHole(const Polygon& patch, const Vec3& centre) {
    return std::ranges::any_of(patch.corners(), [&](const Vec3& corner) {
      return sample(mix(centre, corner, 0.98)) || sample(mix(centre, corner, 0.5));
    });
  }

  std::array<Direction, 2> directions_;
  std::uint8_t direction_ = 0;
  Side side_;
  Tolerance tolerance_;
  Effort effort_;
  std::uint32_t lump_;
  /// The distance to beat.
  double best_;
  /// Cuts are made this far from the target.
  double near_;
  /// What is no further than this from the target needs no more work.
  double settled_;
  std::optional<Reach> found_;
  Scratch& scratch_;
};

}  // namespace

std::optional<Reach> deepestPoint(const MeshPair& pair, const Tolerance& tolerance, Effort effort) {
  return ReachSearch(pair, Side::Inside, tolerance, effort, kNoIndex).run(2);
}

bool sticksOut(const MeshPair& pair, const Tolerance& tolerance) {
  return ReachSearch(pair, Side::Outside, tolerance, Effort::KindOnly, kNoIndex).run(1).has_value();
}

bool strays(const MeshPair& pair, const Tolerance& tolerance, std::uint32_t lump) {
  return ReachSearch(pair, Side::Either, tolerance, Effort::KindOnly, lump).run(1).has_value();
}

}  // namespace clashpoint
