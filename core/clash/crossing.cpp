#include "core/clash/crossing.h"

#include <tuple>

#include "core/geometry/separating_axes.h"
#include "core/spatial/solid.h"

namespace clashpoint {
namespace {

Vec3 unitOrZero(const Vec3& v) { return v == Vec3(0) ? v : normalize(v); }
Vec3 outwardsOfA(const MeshPair& pair, std::uint32_t element) { return pair.a.solid().outwardNormal(element); }
Vec3 outwardsOfB(const MeshPair& pair, std::uint32_t element) {
  return pair.bToA.rotation * pair.b.solid().outwardNormal(element);
}

bool onOrBefore(const Triangle& triangle, const Triangle& face, const Vec3& outwards, double slack) {
  const double behind = dot(outwards, face[0]) - extent(triangle, outwards).low;
  return outwards != Vec3(0) && (behind <= 0 || behind * behind <= slack * slack * squaredLength(outwards));
}

/// Where two elements meet in a way that may be part of a crossing. Resting against the front of a face is not.
/// Abutting its back is, since the next element may carry on in front: a cut can run exactly along a mesh's edges.
std::optional<Segment> suspectCut(const MeshPair& pair, const ElementPair& elements, double slack) {
  const Vec3 normalB = outwardsOfB(pair, elements.numberB);
  if (onOrBefore(elements.a, elements.b, normalB, slack)) return std::nullopt;
  const Vec3 normalA = outwardsOfA(pair, elements.numberA);
  if (onOrBefore(elements.b, elements.a, normalA, slack)) return std::nullopt;
  const auto segment = cut(elements.a, elements.b, slack);
  const bool twoFaces = normalA != Vec3(0) && normalB != Vec3(0);
  if (segment && twoFaces && distance((*segment)[0], (*segment)[1]) <= 4 * slack) return std::nullopt;
  return segment;
}

/// The range of a segment's parameter that lies in a ball; empty if low > high.
Interval withinBall(const Segment& segment, const Vec3& centre, double radius) {
  const Vec3 along = segment[1] - segment[0];
  const double scale = std::max(squaredLength(along), 1e-30);
  const double middle = dot(centre - segment[0], along) / scale;
  const double spare = radius * radius - squaredLength(segment[0] + along * middle - centre);
  if (spare < 0) return {1, 0};
  const double half = std::sqrt(spare / scale);
  return {std::max(middle - half, 0.0), std::min(middle + half, 1.0)};
}

/// The two surfaces within three times the tolerance of a point where they meet.
class Neighbourhood {
 public:
  Neighbourhood(const MeshPair& pair, const Tolerance& tolerance, const Vec3& centre)
      : pair_(pair), tolerance_(tolerance), centre_(centre), radius_(3 * tolerance.limit()) {}

  /// A shift of `a` within the tolerance that parts them. `likely` is tried first.
  std::optional<Vec3> partingShift(const Vec3& likely) const {
    const double reach = tolerance_.limit();
    if (likely != Vec3(0) && !stillMeeting(likely)) return likely;
    if (const auto shift = pushedApart()) return shift;
    for (const Vec3& direction : directions()) {
      if (!stillMeeting(direction * reach)) return direction * reach;
    }
    return std::nullopt;
  }

 private:
  Box ball() const { return Box{centre_, centre_}.grown(radius_); }

  /// Two elements that still meet here after `a` has shifted; the first has been shifted.
  std::optional<std::pair<Triangle, Triangle>> stillMeeting(const Vec3& shift) const {
    std::optional<std::pair<Triangle, Triangle>> found;
    double limit = tolerance_.slack;
    const Box ballInB = Box{pair_.aToB * centre_, pair_.aToB * centre_}.grown(radius_);
    pair_.a.bvh().walk(probeOf(ball()), limit, [&](std::uint32_t numberA) {
      const Triangle a = shifted(pair_.a.element(numberA), shift);
      const Triangle inB = pair_.aToB * a;
      const Box shared = intersection(bounds(inB), ballInB);
      if (shared.empty()) return;
      pair_.b.bvh().walk(probeOf(inB, shared), limit, [&](std::uint32_t numberB) {
        const Triangle b = pair_.bToA * pair_.b.element(numberB);
        const auto segment = suspectCut(pair_, {numberA, numberB, a, b}, tolerance_.slack);
        if (!segment) return;
        const Interval nearB = withinBall(*segment, centre_, radius_);
        const Interval nearA = withinBall(*segment, centre_ + shift, radius_);
        if (std::max(nearA.low, nearB.low) > std::min(nearA.high, nearB.high)) return;
        found = {a, b};
        limit = kStopWalk;
      });
    });
    return found;
  }

  /// Parts one pair of elements after another by the least that it needs. This finds the way into a tight slot.
  std::optional<Vec3> pushedApart() const {
    constexpr int kMostPushes = 8;
    Vec3 shift{};
    for (int i = 0; i < kMostPushes && length(shift) <= tolerance_.limit() + 2 * tolerance_.slack; ++i) {
      const auto meeting = stillMeeting(shift);
      if (!meeting) return shift;
      const auto [depth, direction] = penetration(meeting->first, meeting->second);
      shift += direction * (depth > tolerance_.slack ? depth : 2 * tolerance_.slack + depth);
    }
    return std::nullopt;
  }

  /// Away from the faces here, singly and together, and then all round.
  std::vector<Vec3> directions() const {
    constexpr std::size_t kMostNormals = 12;
    std::vector<Vec3> normals;
    Vec3 sum{};
    const auto add = [&](const Vec3& normal) {
      const Vec3 unit = unitOrZero(normal);
      const auto alike = [&](const Vec3& known) { return dot(known, unit) > 0.999; };
      if (unit == Vec3(0) || std::ranges::any_of(normals, alike)) return;
      sum += unit;
      if (normals.size() < kMostNormals) normals.push_back(unit);
    };
    const Vec3 centreInB = pair_.aToB * centre_;
    pair_.b.bvh().walk<Order::NearestFirst>(probeOf(Box{centreInB, centreInB}), radius_,
                                            [&](std::uint32_t element) { add(outwardsOfB(pair_, element)); });
    pair_.a.bvh().walk<Order::NearestFirst>(probeOf(Box{centre_, centre_}), radius_,
                                            [&](std::uint32_t element) { add(-outwardsOfA(pair_, element)); });

    std::vector<Vec3> all{unitOrZero(sum), -unitOrZero(sum)};
    for (const Vec3& normal : normals) all.insert(all.end(), {normal, -normal});
    const Vec3 first = normals.empty() ? Vec3(0, 0, 1) : normals[0];
    const Vec3 turned = normals.size() > 1 ? reliableCross(first, normals[1]) : Vec3(0);
    const Vec3 second = turned == Vec3(0) ? perpendicular(first) : normalize(turned);
    const Mat3 axes(first, second, cross(first, second));
    for (int i = 0; i < 27; ++i) all.push_back(unitOrZero(axes * Vec3(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1)));
    return all;
  }

  const MeshPair& pair_;
  const Tolerance& tolerance_;
  Vec3 centre_;
  double radius_;
};

/// Keeps one point in each cube of this size.
void thinOut(std::vector<Vec3>& points, double spacing) {
  const auto cell = [&](const Vec3& point) {
    const Vec3 corner = floor(point / spacing);
    return std::tuple(corner.x, corner.y, corner.z);
  };
  std::ranges::sort(points, {}, cell);
  points.erase(std::ranges::unique(points, {}, cell).begin(), points.end());
}

}  // namespace

std::optional<Vec3> crossingPoint(const MeshPair& pair, const Tolerance& tolerance) {
  std::optional<Vec3> found;
  std::vector<Vec3> suspects;
  double limit = tolerance.slack;
  forEachElementPair(pair, limit, [&](const ElementPair& elements) {
    const auto segment = suspectCut(pair, elements, tolerance.slack);
    if (!segment) return;
    suspects.push_back(((*segment)[0] + (*segment)[1]) * 0.5);
    if (penetration(elements.a, elements.b, tolerance.limit()).depth <= tolerance.limit()) return;
    found = suspects.back();
    limit = kStopWalk;
  });
  if (found) return found;

  thinOut(suspects, tolerance.limit());
  Vec3 likely{};
  for (const Vec3& point : suspects) {
    const auto shift = Neighbourhood(pair, tolerance, point).partingShift(likely);
    if (!shift) return point;
    likely = *shift;
  }
  return std::nullopt;
}

}  // namespace clashpoint
