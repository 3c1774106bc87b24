#pragma once

#include "core/spatial/mesh_index.h"

namespace clashpoint {

/// Two meshes and how they lie to each other. Points that come out of a pair are in the frame of `a`.
struct MeshPair {
  MeshPair(const MeshIndex& first, const MeshIndex& second, const Placement& secondToFirst)
      : a(first), b(second), bToA(secondToFirst), aToB(inverse(secondToFirst)) {}

  MeshPair swapped() const { return {b, a, aToB}; }

  /// The pair after `a` has moved by a vector in its own frame.
  MeshPair shifted(const Vec3& by) const { return {a, b, {bToA.rotation, bToA.translation - by}}; }

  /// A lower bound on the gap between the two meshes' boxes. If it is negative, a shift of that length parts them.
  double boxSeparation() const;

  const MeshIndex& a;
  const MeshIndex& b;
  Placement bToA;
  Placement aToB;
};

/// One element of each mesh, both in the frame of `a`.
struct ElementPair {
  std::uint32_t numberA;
  std::uint32_t numberB;
  const Triangle& a;
  const Triangle& b;
};

/// Descends two hierarchies together, always opening the larger of two boxes.
template <Order order, class Visit>
class PairWalk {
 public:
  PairWalk(const MeshPair& pair, const double& limit, Visit& visit) : pair_(pair), limit_(limit), visit_(visit) {}

  void run() { nodes(0, pair_.a.box(), 0, pair_.b.box()); }

 private:
  void nodes(std::uint32_t nodeA, const Box& boxA, std::uint32_t nodeB, const Box& boxB) {
    const bool openA = squaredLength(boxA.size()) >= squaredLength(boxB.size());
    const WideNode& node = openA ? pair_.a.bvh().nodes()[nodeA] : pair_.b.bvh().nodes()[nodeB];
    const Probe probe = openA ? probeOf(boxB, pair_.bToA) : probeOf(boxA, pair_.aToB);
    forEachChild<order>(node, probe, limit_, [&](int lane) {
      const std::uint32_t child = node.children[lane];
      if (child >= WideNode::kItem) {
        openA ? elementOfA(child - WideNode::kItem, nodeB) : elementOfB(child - WideNode::kItem, nodeA);
      } else {
        openA ? nodes(child, boxOf(node, lane), nodeB, boxB) : nodes(nodeA, boxA, child, boxOf(node, lane));
      }
    });
  }

  void elementOfA(std::uint32_t numberA, std::uint32_t nodeB) {
    const Triangle a = pair_.a.element(numberA);
    const auto meet = [&](std::uint32_t numberB) {
      visit_(ElementPair{numberA, numberB, a, pair_.bToA * pair_.b.element(numberB)});
    };
    pair_.b.bvh().walk<order>(probeOf(pair_.aToB * a), limit_, meet, nodeB);
  }

  void elementOfB(std::uint32_t numberB, std::uint32_t nodeA) {
    const Triangle b = pair_.bToA * pair_.b.element(numberB);
    const auto meet = [&](std::uint32_t numberA) {
      visit_(ElementPair{numberA, numberB, pair_.a.element(numberA), b});
    };
    pair_.a.bvh().walk<order>(probeOf(b), limit_, meet, nodeA);
  }

  const MeshPair& pair_;
  const double& limit_;
  Visit& visit_;
};

/// Calls visit(ElementPair) for all elements that may be within `limit` of each other. The visits may lower the limit.
template <Order order = Order::Any, class Visit>
void forEachElementPair(const MeshPair& pair, const double& limit, Visit visit) {
  PairWalk<order, Visit>(pair, limit, visit).run();
}

/// Nothing if the surfaces are further apart than `reach`. Otherwise their nearest points, or the first two found
/// that are no further apart than `enough`.
std::optional<NearestPoints> nearestPoints(const MeshPair& pair, double reach, double enough = 0);

}  // namespace clashpoint
