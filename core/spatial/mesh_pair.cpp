#include "core/spatial/mesh_pair.h"

namespace clashpoint {

double MeshPair::boxSeparation() const {
  const Mat3& turn = bToA.rotation;
  const Mat3 spread(abs(turn[0]), abs(turn[1]), abs(turn[2]));
  const Vec3 halfA = a.box().size() * 0.5;
  const Vec3 halfB = b.box().size() * 0.5;
  const Vec3 apart = bToA * b.box().centre() - a.box().centre();
  double separation =
      std::max(largest(abs(apart) - halfA - spread * halfB), largest(abs(apart * turn) - halfB - halfA * spread));

  // Slender parts that pass each other askew are apart only across both their lengths.
  const auto lengthAxis = [](const Vec3& half) { return half.x == largest(half) ? 0 : half.y >= half.z ? 1 : 2; };
  const Vec3 across = cross(Mat3(1)[lengthAxis(halfA)], turn[lengthAxis(halfB)]);
  if (const double scale = squaredLength(across); scale > 1e-6) {
    const double gap = std::abs(dot(across, apart)) - dot(abs(across), halfA) - dot(abs(across * turn), halfB);
    separation = std::max(separation, gap / std::sqrt(scale));
  }
  return separation;
}

std::optional<NearestPoints> nearestPoints(const MeshPair& pair, double reach, double enough) {
  // Parallel faces tie with each other; passing over what is within this share of the best skips all the ties.
  constexpr double kTie = 1e-9;
  std::optional<NearestPoints> best;
  double limit = reach;
  const auto visit = [&](const ElementPair& elements) {
    const auto nearest = nearestPoints(elements.a, elements.b, limit, enough);
    if (!nearest) return;
    best = nearest;
    limit = nearest->squaredDistance <= enough * enough ? kStopWalk : std::sqrt(nearest->squaredDistance) * (1 - kTie);
  };
  forEachElementPair<Order::NearestFirst>(pair, limit, visit);
  return best;
}

}  // namespace clashpoint
