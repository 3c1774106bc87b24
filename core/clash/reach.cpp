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

/// The search of one mesh's surface against one lump of the other, or all of it.
struct Quest {
  const MeshIndex* source;
  const MeshIndex* target;
  const Solid* solid;
  const Placement* toTarget;
  const Placement* toSource;
  /// From anywhere inside, the surface or a hole is no further away than the sides of this box.
  Box box;
  double holeRadius;
  /// The target's element that was nearest last time.
  std::uint32_t recent = 0;
  /// Whether the middle of the source's last element was on the wrong side.
  bool elementWasWrong = false;
};

struct Work {
  enum class Type : std::uint8_t { Node, Element, Patch, PatchLikelyOnWrongSide };

  double bound;
  std::uint32_t quest;
  /// The node's or element's number, or where the patch's corners start.
  std::uint32_t number;
  std::uint8_t cornerCount;
  Type type;

  bool operator<(const Work& other) const { return bound < other.bound; }
};

/// Kept from one search to the next, because most searches are over in less time than an allocation takes.
struct Scratch {
  std::vector<Quest> quests;
  std::vector<Work> heap;
  std::vector<Vec3> corners;
};

class ReachSearch {
 public:
  /// Only the source's lump `lump` is searched, unless that is kNoIndex.
  ReachSearch(const MeshPair& pair, Side side, const Tolerance& tolerance, Effort effort, std::uint32_t lump)
      : pair_(pair), side_(side), tolerance_(tolerance), effort_(effort), lump_(lump), scratch_(threadScratch()) {
    scratch_.quests.clear();
    scratch_.heap.clear();
    scratch_.corners.clear();
    addQuests(pair.a, pair.b, pair.aToB, pair.bToA);
    if (side == Side::Inside) addQuests(pair.b, pair.a, pair.bToA, pair.aToB);
  }

  std::optional<Reach> run() {
    sampleDenseMeshes();
    auto& heap = scratch_.heap;
    while (!heap.empty() && heap.front().bound > settled_) {
      std::pop_heap(heap.begin(), heap.end());
      const Work work = heap.back();
      heap.pop_back();
      quest_ = &scratch_.quests[work.quest];
      if (work.type == Work::Type::Node) {
        openNode(work.number, work.bound);
      } else if (work.type == Work::Type::Element) {
        const Triangle corners = *quest_->toTarget * quest_->source->element(work.number);
        examine(Polygon(std::span(corners).first(work.cornerCount)), work);
      } else {
        examine(Polygon(std::span(scratch_.corners).subspan(work.number, work.cornerCount)), work);
      }
    }
    return found_;
  }

 private:
  static Scratch& threadScratch() {
    thread_local Scratch scratch;
    return scratch;
  }

  void addQuests(const MeshIndex& source, const MeshIndex& target, const Placement& there, const Placement& back) {
    const Solid& solid = target.solid();
    const Box sourceBox = there * source.box();
    const auto add = [&](const Box& box) {
      quest_ = &scratch_.quests.emplace_back(Quest{&source, &target, &solid, &there, &back, box, solid.holeRadius()});
      if (!push(boundOf(sourceBox), Work::Type::Node, 0)) scratch_.quests.pop_back();
    };
    if (side_ == Side::Inside && solid.closed()) {
      for (const Solid::Lump& lump : solid.lumps()) add(lump.box);
    } else {
      add(target.box());
    }
  }

  /// Bounds on the upper nodes of a dense mesh are too loose to show the way, but a few of its vertices may.
  void sampleDenseMeshes() {
    constexpr std::size_t kDense = 4096;
    constexpr std::size_t kSamples = 32;
    if (side_ != Side::Inside || scratch_.quests.size() > 2) return;
    for (Quest& quest : scratch_.quests) {
      quest_ = &quest;
      const auto vertices = quest.source->vertices();
      for (std::size_t i = 0; i < kSamples && vertices.size() >= kDense && settled_ < kInfinity; ++i) {
        sample(*quest.toTarget * vertices[i * vertices.size() / kSamples]);
      }
    }
  }

  bool onWantedSide(const Vec3& point) const {
    return side_ == Side::Either || quest_->solid->contains(point, tolerance_.limit()) == (side_ == Side::Inside);
  }

  /// Where a better point inside the target can lie.
  Box deepRegion() const { return quest_->box.grown(-std::max(near_ - quest_->holeRadius, tolerance_.limit())); }

  double boundOf(const Box& box) const {
    if (side_ != Side::Inside) return kInfinity;
    const Box& around = quest_->box;
    const double depth =
        std::min({smallest(box.high - around.low), smallest(around.high - box.low), smallest(around.size()) / 2});
    return depth > tolerance_.limit() ? depth + quest_->holeRadius : 0;
  }

  bool push(double bound, Work::Type type, std::size_t number, std::size_t cornerCount = 0) {
    if (bound <= settled_) return false;
    scratch_.heap.push_back({bound, static_cast<std::uint32_t>(quest_ - scratch_.quests.data()),
                             static_cast<std::uint32_t>(number), static_cast<std::uint8_t>(cornerCount), type});
    std::push_heap(scratch_.heap.begin(), scratch_.heap.end());
    return true;
  }

  void push(const Polygon& patch, double bound, bool likelyOnWrongSide = false) {
    constexpr std::size_t kMostCorners = 12;
    const std::span<const Vec3> corners = patch.corners();
    if (corners.empty()) return;
    bound = std::min(bound, boundOf(bounds(corners)));
    const auto type = likelyOnWrongSide ? Work::Type::PatchLikelyOnWrongSide : Work::Type::Patch;
    // A fan from the first corner, so that later cuts have room to add theirs.
    for (std::size_t from = 1;; from += kMostCorners - 2) {
      const std::size_t to = std::min(from + kMostCorners - 1, corners.size());
      if (!push(bound, type, scratch_.corners.size(), to - from + 1)) return;
      scratch_.corners.push_back(corners[0]);
      for (std::size_t i = from; i < to; ++i) scratch_.corners.push_back(corners[i]);
      if (to == corners.size()) return;
    }
  }

  void openNode(std::uint32_t number, double bound) {
    const MeshIndex& source = *quest_->source;
    const Probe probe = side_ == Side::Inside ? probeOf(deepRegion(), *quest_->toSource) : probeOf(source.box());
    const WideNode& node = source.bvh().nodes()[number];
    forEachChild<Order::Any>(node, probe, 0, [&](int lane) {
      const std::uint32_t child = node.children[lane];
      if (child < WideNode::kItem) {
        push(boundOfNode(boxOf(node, lane), bound), Work::Type::Node, child);
        return;
      }
      const std::uint32_t element = child - WideNode::kItem;
      if (lump_ != kNoIndex && source.solid().lumpOf(element) != lump_) return;
      const Box box = bounds(*quest_->toTarget * source.element(element));
      push(std::min(bound, boundOf(box)), Work::Type::Element, element, element < source.triangleCount() ? 3 : 2);
    });
  }

  /// Distance changes no faster than position, so one look from the middle of a small node bounds all of it.
  double boundOfNode(const Box& own, double bound) const {
    const Box box = *quest_->toTarget * own;
    bound = std::min(bound, boundOf(box));
    const double radius = length(own.size()) / 2;
    if (bound <= settled_ || 2 * radius > smallest(quest_->box.size())) return bound;
    const double distance = quest_->target->nearest(box.centre()).distance;
    if (distance + radius <= settled_) return 0;
    const bool byHole = quest_->solid->nearHole(box);
    if (byHole ? farOnWrongSide(box.centre(), radius, distance) : !onWantedSide(box.centre())) {
      return std::min(bound, radius - distance);
    }
    return std::min(bound, distance + radius);
  }

  /// Whether a ball near a hole is all on the wrong side. Well away from the surface the winding number is smooth.
  bool farOnWrongSide(const Vec3& centre, double radius, double distance) const {
    return side_ == Side::Inside && 2 * radius < distance && !quest_->solid->contains(centre, -2 * radius);
  }

  void record(const Vec3& point, const MeshIndex::Nearest& nearest) {
    best_ = nearest.distance;
    // Most of the promised accuracy is spent here. The step between the two keeps cuts around curves finite.
    near_ = best_ * 1.001 + kAbsoluteAccuracy / 10;
    settled_ = effort_ == Effort::KindOnly ? kInfinity : best_ * 1.008 + kAbsoluteAccuracy * 0.75;
    const Placement& toA = quest_->toSource == &pair_.bToA ? pair_.bToA : Placement{};
    found_ = {best_, toA * point, toA * nearest.point};
  }

  /// Records the point if it is better. Returns whether it is on the wanted side.
  bool sample(const Vec3& point) {
    if (!onWantedSide(point)) return false;
    if (const auto nearest = quest_->target->nearest(point); nearest.distance > best_) record(point, nearest);
    return true;
  }

  /// A guess from one face, which decides only which test comes first.
  bool pointsToWrongSide(const Vec3& direction, const Vec3& outwards) const {
    const double along = side_ == Side::Inside ? dot(direction, outwards) : -dot(direction, outwards);
    return side_ != Side::Either && along > 0 &&
           along * along > 0.01 * squaredLength(direction) * squaredLength(outwards);
  }

  void examine(Polygon patch, const Work& work) {
    if (side_ == Side::Inside) patch.clip(deepRegion());
    if (patch.empty()) return;
    const Vec3 centre = patch.centre();
    if (whollyNear(patch, quest_->target->element(quest_->recent), best_)) return;
    // How far a point is from the surface is the dearest question, and a patch on the wrong side seldom needs it.
    const bool likelyWrong =
        work.type == Work::Type::Element ? quest_->elementWasWrong : work.type != Work::Type::Patch;
    if (likelyWrong && !onWantedSide(centre) && splitAtSurface(patch, work.bound)) return;
    if (work.type == Work::Type::Element) quest_->elementWasWrong = false;

    const auto nearest = quest_->target->nearest(centre, best_);
    quest_->recent = nearest.element;
    const Triangle triangle = quest_->target->element(nearest.element);
    const FurthestCorner worst = furthestCorner(patch, triangle);
    const double bound = std::min(work.bound, worst.distance);
    const bool further = nearest.distance > best_;
    if (bound <= settled_ && !further) return;

    const Vec3 outwards = quest_->solid->outwardNormal(nearest.element);
    const bool suspect = nearest.distance > 4 * tolerance_.slack && pointsToWrongSide(centre - nearest.point, outwards);
    if ((further || suspect) && !onWantedSide(centre)) {
      quest_->elementWasWrong = quest_->elementWasWrong || work.type == Work::Type::Element;
      leaveWrongSide(patch, bound, centre, nearest.distance);
      return;
    }
    if (further) {
      record(centre, nearest);
      // Where the distance rises steadily across the patch, this corner has the exact answer.
      if (effort_ == Effort::Measure && worst.distance > best_ * (1 + 1e-9)) sample(worst.corner);
      if (side_ == Side::Inside && quest_->holeRadius == 0) {
        if (bound > settled_) patch.clip(deepRegion());
        push(patch, bound);
        return;
      }
    }
    if (bound > settled_) carve(patch, bound, centre, triangle, outwards, worst);
  }

  /// Cuts along small faces would follow every wrinkle of a dense mesh, when all that matters is further away.
  bool tooSmallToFollow(const Triangle& face) const { return squaredLength(longestEdge(face)) < best_ * best_; }

  void pushHalves(Polygon& patch, double bound) {
    Polygon front;
    patch.split(planeAcross(patch), front);
    push(patch, bound);
    push(front, bound);
  }

  /// Takes what is near the triangle out of the patch, and queues the rest.
  void carve(Polygon& patch, double bound, const Vec3& centre, const Triangle& triangle, const Vec3& outwards,
             FurthestCorner worst) {
    constexpr int kMostCuts = 8;
    for (int cuts = 0; cuts < kMostCuts && !tooSmallToFollow(triangle); ++cuts) {
      const Plane plane = planeAroundTriangle(patch, centre, triangle, worst, near_, settled_);
      Polygon far;
      patch.split(plane, far);
      push(far, bound, pointsToWrongSide(plane.normal, outwards));
      if (patch.empty()) return;
      worst = furthestCorner(patch, triangle);
      if (worst.distance <= settled_) return;
    }
    pushHalves(patch, std::min(bound, worst.distance));
  }

  /// For a patch whose centre is on the wrong side: drops it if no face passes through it, else queues its two sides.
  /// Returns false, with nothing done, near a hole or among small faces.
  bool splitAtSurface(Polygon& patch, double bound) {
    const auto number = faceThrough(patch, *quest_->target, tolerance_.slack / 2);
    if (!number) return !quest_->solid->nearHole(bounds(patch.corners()));
    const Triangle face = quest_->target->element(*number);
    if (tooSmallToFollow(face)) return false;
    const Vec3 normal = normalize(areaNormal(face));
    const bool frontIsWrong = pointsToWrongSide(normal, quest_->solid->outwardNormal(*number));
    Polygon front;
    patch.split(Plane::through(face[0], normal), front);
    push(patch, bound, !frontIsWrong);
    push(front, bound, frontIsWrong);
    return true;
  }

  /// The centre is on the wrong side, `distance` from the surface. Queues whatever of the patch may not be.
  void leaveWrongSide(Polygon& patch, double bound, const Vec3& centre, double distance) {
    double radius = 0;
    for (const Vec3& corner : patch.corners()) radius = std::max(radius, squaredLength(corner - centre));
    radius = std::sqrt(radius);
    const bool byHole = quest_->solid->nearHole(bounds(patch.corners()));
    if (!byHole || farOnWrongSide(centre, radius, distance)) bound = std::min(bound, radius - distance);
    if (bound <= settled_ || splitAtSurface(patch, bound)) return;
    const bool meetsNoFace = byHole && !faceThrough(patch, *quest_->target, tolerance_.slack / 2);
    // The inside thins out to nothing along the border of a hole. Following that any closer takes seconds.
    const double finest = std::max({best_ / 20, tolerance_.limit(), quest_->holeRadius / 1e4});
    if (meetsNoFace && (!entersByAHole(patch, centre) || radius <= finest)) return;
    pushHalves(patch, bound);
  }

  /// A flat patch that goes in through a hole and meets no face either ends inside, or comes out through another.
  bool entersByAHole(const Polygon& patch, const Vec3& centre) {
    return std::ranges::any_of(patch.corners(), [&](const Vec3& corner) {
      return sample(mix(centre, corner, 0.98)) || sample(mix(centre, corner, 0.5));
    });
  }

  const MeshPair& pair_;
  Side side_;
  Tolerance tolerance_;
  Effort effort_;
  std::uint32_t lump_;
  /// The distance to beat.
  double best_ = tolerance_.limit();
  /// Cuts are made this far from the target.
  double near_ = best_;
  /// What is no further than this from the target needs no more work.
  double settled_ = best_ + tolerance_.slack / 2;
  std::optional<Reach> found_;
  Scratch& scratch_;
  Quest* quest_ = nullptr;
};

}  // namespace

std::optional<Reach> deepestPoint(const MeshPair& pair, const Tolerance& tolerance, Effort effort) {
  return ReachSearch(pair, Side::Inside, tolerance, effort, kNoIndex).run();
}

bool sticksOut(const MeshPair& pair, const Tolerance& tolerance) {
  return ReachSearch(pair, Side::Outside, tolerance, Effort::KindOnly, kNoIndex).run().has_value();
}

bool strays(const MeshPair& pair, const Tolerance& tolerance, std::uint32_t lump) {
  return ReachSearch(pair, Side::Either, tolerance, Effort::KindOnly, lump).run().has_value();
}

}  // namespace clashpoint
