#pragma once

#include <array>
#include <optional>
#include <span>

#include "core/geometry/placement.h"

namespace clashpoint {

/// Every function here also takes slivers, and lines, which repeat their second corner.
using Triangle = std::array<Vec3, 3>;
using Segment = std::array<Vec3, 2>;

inline Triangle operator*(const Placement& placement, const Triangle& t) {
  return {placement * t[0], placement * t[1], placement * t[2]};
}

inline Triangle shifted(const Triangle& t, const Vec3& by) { return {t[0] + by, t[1] + by, t[2] + by}; }
inline double smallest(const Vec3& v) { return -largest(-v); }
inline Vec3 centroid(const Triangle& t) { return (t[0] + t[1] + t[2]) / 3.0; }
inline int nextCorner(int corner) { return corner == 2 ? 0 : corner + 1; }
inline Vec3 edge(const Triangle& t, int from) { return t[nextCorner(from)] - t[from]; }

inline Vec3 longestEdge(const Triangle& t) {
  return std::max({edge(t, 0), edge(t, 1), edge(t, 2)},
                  [](const Vec3& a, const Vec3& b) { return squaredLength(a) < squaredLength(b); });
}

inline Box bounds(std::span<const Vec3> points) {
  Box box;
  for (const Vec3& point : points) box.add(point);
  return box;
}

/// u × v, or zero if they are so nearly parallel that rounding would decide its direction.
inline Vec3 reliableCross(const Vec3& u, const Vec3& v) {
  const Vec3 product = cross(u, v);
  return squaredLength(product) > 1e-16 * squaredLength(u) * squaredLength(v) ? product : Vec3(0);
}

/// Twice the area in length. Zero if the triangle has no face to speak of: then it is only its edges.
inline Vec3 areaNormal(const Triangle& t) { return reliableCross(t[1] - t[0], t[2] - t[0]); }

/// The range of direction · p over some points.
struct Interval {
  double low;
  double high;
};

inline Interval extent(std::span<const Vec3> points, const Vec3& direction) {
  Interval range{kInfinity, -kInfinity};
  for (const Vec3& point : points) {
    const double along = dot(direction, point);
    range = {std::min(range.low, along), std::max(range.high, along)};
  }
  return range;
}

/// numerator / denominator, kept within [0, 1]; 0 if both are zero.
inline double shareOf(double numerator, double denominator) {
  return std::min(std::max(0.0, numerator / std::max(denominator, std::numeric_limits<double>::min())), 1.0);
}

/// A triangle made ready for questions about points.
class Face {
 public:
  explicit Face(const Triangle& triangle)
      : corners_(triangle), normal_(areaNormal(triangle)), scale_(squaredLength(normal_)) {}

  /// Heights are multiplied by the length of the normal, and scale() is its square.
  double scaledHeight(const Vec3& point) const { return dot(normal_, point - corners_[0]); }
  double scale() const { return scale_; }

  /// Whether the point's foot on the plane is strictly within the triangle.
  bool under(const Vec3& point) const {
    const auto within = [&](int i) { return dot(cross(normal_, edge(corners_, i)), point - corners_[i]); };
    return std::min(within(0), std::min(within(1), within(2))) > 0;
  }

  // Each of these goes from the closest point to the given one.

  Vec3 offsetFromPlane(const Vec3& point) const { return normal_ * (scaledHeight(point) / scale_); }
  Vec3 offsetFromEdges(const Vec3& point) const {
    const auto fromEdge = [&](int i) {
      const Vec3 along = edge(corners_, i);
      const Vec3 fromCorner = point - corners_[i];
      return fromCorner - along * shareOf(dot(fromCorner, along), squaredLength(along));
    };
    return shortest(shortest(fromEdge(0), fromEdge(1)), fromEdge(2));
  }
  Vec3 offsetTo(const Vec3& point) const { return under(point) ? offsetFromPlane(point) : offsetFromEdges(point); }

 private:
  static Vec3 shortest(const Vec3& a, const Vec3& b) { return squaredLength(b) < squaredLength(a) ? b : a; }

  const Triangle& corners_;
  Vec3 normal_;
  double scale_;
};

inline Vec3 closestPoint(const Triangle& triangle, const Vec3& point) { return point - Face(triangle).offsetTo(point); }

struct NearestPoints {
  double squaredDistance;
  Vec3 onA;
  Vec3 onB;
};

/// Nothing if the triangles are further apart than `reach`. Otherwise their nearest points, or the first two found
/// that are no further apart than `enough`.
std::optional<NearestPoints> nearestPoints(const Triangle& a, const Triangle& b, double reach, double enough = 0);

/// Where a convex polygon or a line cuts or abuts a triangle's face; nothing if it lies in the face's plane.
/// Points within `slack` of that plane or of the face's border count as on it.
std::optional<Segment> cutThroughFace(std::span<const Vec3> polygon, const Triangle& face, double slack);

/// As cutThroughFace, whichever of the two has a face.
std::optional<Segment> cut(const Triangle& a, const Triangle& b, double slack);

}  // namespace clashpoint
