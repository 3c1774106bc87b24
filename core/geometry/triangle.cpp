#include "core/geometry/triangle.h"

namespace clashpoint {
namespace {

/// The nearest points of the segments p + s·u and q + t·v.
NearestPoints nearestOnEdges(const Vec3& p, const Vec3& u, const Vec3& q, const Vec3& v) {
  const Vec3 across = cross(u, v);
  const Vec3 apart = q - p;
  const double first = shareOf(dot(cross(apart, v), across), squaredLength(across));
  const Vec3 onB = q + v * shareOf(dot(u * first - apart, v), squaredLength(v));
  const Vec3 onA = p + u * shareOf(dot(onB - p, u), squaredLength(u));
  return {squaredLength(onB - onA), onA, onB};
}

/// One triangle's corners and edges, seen from another's face.
class AgainstFace {
 public:
  AgainstFace(const Triangle& corners, const Triangle& face) : corners_(corners), face_(face) {
    for (int i = 0; i < 3; ++i) heights_[i] = face_.scaledHeight(corners[i]);
  }

  bool whollyBeyond(double reach) const {
    const double clear =
        std::max(std::min({heights_[0], heights_[1], heights_[2]}), -std::max({heights_[0], heights_[1], heights_[2]}));
    return clear > 0 && clear * clear > reach * reach * face_.scale();
  }

  /// Whether the plane alone keeps this edge from coming nearer than the best so far.
  bool edgeIsOutOfReach(int from, double squaredReach) const {
    const double first = heights_[from];
    const double second = heights_[nextCorner(from)];
    const double lower = std::min(std::abs(first), std::abs(second));
    return first * second > 0 && lower * lower >= squaredReach * face_.scale() * (1 - 1e-12);
  }

  /// A piercing that rounding hides, at the face's border or in its plane, shows up as a distance near zero instead.
  std::optional<Vec3> piercing() const {
    for (int i = 0; i < 3; ++i) {
      const double from = heights_[i];
      const double to = heights_[nextCorner(i)];
      if (from * to >= 0) continue;
      const Vec3 point = corners_[i] + edge(corners_, i) * (from / (from - to));
      if (face_.under(point)) return point;
    }
    return std::nullopt;
  }

  /// Lowers `best` to any corner that stands over the face.
  void offerCorners(NearestPoints& best, bool cornersAreA) const {
    for (int i = 0; i < 3; ++i) {
      if (heights_[i] * heights_[i] >= best.squaredDistance * face_.scale() || !face_.under(corners_[i])) continue;
      const Vec3 offset = face_.offsetFromPlane(corners_[i]);
      best = {squaredLength(offset), corners_[i], corners_[i] - offset};
      if (!cornersAreA) std::swap(best.onA, best.onB);
    }
  }

 private:
  const Triangle& corners_;
  Face face_;
  std::array<double, 3> heights_;
};

double snapped(double height, double slack) { return std::abs(height) <= slack ? 0 : height; }

std::optional<Segment> section(std::span<const Vec3> polygon, const Vec3& origin, const Vec3& normal, double slack) {
  std::optional<Segment> found;
  const auto add = [&](const Vec3& point) {
    if (!found) found = Segment{point, point};
    auto& [from, to] = *found;
    const double span = squaredLength(to - from);
    const double toFrom = squaredLength(point - from);
    const double toTo = squaredLength(point - to);
    if (std::max(toFrom, toTo) > span) (toFrom >= toTo ? to : from) = point;
  };
  bool flat = true;
  Vec3 last = polygon.back();
  double lastHeight = snapped(dot(normal, last - origin), slack);
  for (const Vec3& corner : polygon) {
    const double height = snapped(dot(normal, corner - origin), slack);
    flat = flat && height == 0;
    if (height == 0) add(corner);
    if (height * lastHeight < 0) add(last + (corner - last) * (lastHeight / (lastHeight - height)));
    last = corner;
    lastHeight = height;
  }
  return flat ? std::nullopt : found;
}

}  // namespace

std::optional<NearestPoints> nearestPoints(const Triangle& a, const Triangle& b, double reach, double enough) {
  const Box shared = intersection(bounds(a), bounds(b));
  if (squaredLength(max(shared.low - shared.high, 0.0)) > reach * reach) return std::nullopt;
  const AgainstFace aOnB(a, b);
  if (aOnB.whollyBeyond(reach)) return std::nullopt;
  const AgainstFace bOnA(b, a);
  if (bOnA.whollyBeyond(reach)) return std::nullopt;

  // Both ways, since a small triangle can pierce a large face without meeting any of its edges.
  if (const auto point = aOnB.piercing()) return NearestPoints{0, *point, *point};
  if (const auto point = bOnA.piercing()) return NearestPoints{0, *point, *point};

  // Just over the reach, so that a distance of exactly the reach is found.
  NearestPoints best{reach * reach * (1 + 1e-9) + std::numeric_limits<double>::min(), {}, {}};
  aOnB.offerCorners(best, true);
  bOnA.offerCorners(best, false);
  const auto goodEnough = [&] { return best.squaredDistance <= std::min(enough * enough, reach * reach); };
  for (int i = 0; i < 3 && !goodEnough(); ++i) {
    if (aOnB.edgeIsOutOfReach(i, best.squaredDistance)) continue;
    for (int j = 0; j < 3 && !goodEnough(); ++j) {
      if (bOnA.edgeIsOutOfReach(j, best.squaredDistance)) continue;
      const NearestPoints edges = nearestOnEdges(a[i], edge(a, i), b[j], edge(b, j));
      if (edges.squaredDistance < best.squaredDistance) best = edges;
    }
  }
  if (best.squaredDistance > reach * reach) return std::nullopt;
  return best;
}

std::optional<Segment> cutThroughFace(std::span<const Vec3> polygon, const Triangle& face, double slack) {
  const Vec3 normal = areaNormal(face);
  if (normal == Vec3(0)) return std::nullopt;
  auto found = section(polygon, face[0], normal, slack * length(normal));
  for (int i = 0; i < 3 && found; ++i) {
    auto& [from, to] = *found;
    const Vec3 inwards = cross(normal, edge(face, i));
    const double margin = slack * length(inwards);
    const double first = snapped(dot(inwards, from - face[i]), margin);
    const double second = snapped(dot(inwards, to - face[i]), margin);
    if (first < 0 && second < 0) return std::nullopt;
    if (first < 0 || second < 0) (first < 0 ? from : to) = from + (to - from) * (first / (first - second));
  }
  // Beyond a sharp corner the slack of its two edges adds up to a long spike.
  if (found && !meet(bounds(*found), bounds(face).grown(2 * slack))) return std::nullopt;
  return found;
}

std::optional<Segment> cut(const Triangle& a, const Triangle& b, double slack) {
  return areaNormal(b) == Vec3(0) ? cutThroughFace(b, a, slack) : cutThroughFace(a, b, slack);
}

}  // namespace clashpoint
