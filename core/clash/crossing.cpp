#include "core/clash/crossing.h"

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

/// A point where two elements meet, with their outward unit normals, which are zero for lines.
struct Suspect {
  Vec3 point;
  Vec3 normalA;
  Vec3 normalB;
  /// The longest edge of the two.
  double size;

  double sine() const { return length(cross(normalA, normalB)); }
};

/// The pieces of the two surfaces around a point where they meet.
class Neighbourhood {
 public:
  /// Everything within three times the tolerance.
  Neighbourhood(const MeshPair& pair, const Tolerance& tolerance, const Suspect& suspect)
      : pair_(pair), tolerance_(tolerance), suspect_(suspect), centre_(suspect.point), radius_(3 * tolerance.limit()) {}

  double radius() const { return radius_; }

  /// The two faces alone, however many triangles they are cut into, as far out as it takes them to draw apart.
  Neighbourhood facesOnly() const {
    Neighbourhood faces = *this;
    faces.radius_ /= suspect_.sine();
    faces.leastCosine_ = std::cos(std::asin(suspect_.sine()) / 2);
    return faces;
  }

  /// A shift of `a` within the tolerance that parts them. `likely` is tried first.
  std::optional<Vec3> partingShift(const Vec3& likely) const {
    const double reach = tolerance_.limit();
    if (likely != Vec3(0) && !stillMeeting(likely)) return likely;
    if (const Vec3 away = suspect_.normalB * reach; away != Vec3(0) && !stillMeeting(away)) return away;
    constexpr int kMostPushes = 4;
    if (const auto shift = pushedApart(Vec3(0), kMostPushes)) return shift;
    for (const Vec3& direction : directions()) {
      if (!stillMeeting(direction * reach)) return direction * reach;
    }
    return std::nullopt;
  }

 private:
  /// Two elements that meet, and their outward normals.
  struct Meeting {
    Triangle a;
    Triangle b;
    Vec3 normalA;
    Vec3 normalB;
  };

  Box ballAt(const Vec3& centre) const { return Box{centre, centre}.grown(radius_); }

  bool belongs(const Vec3& normal, const Vec3& wanted) const {
    return leastCosine_ < 0 || dot(normal, wanted) > leastCosine_ * length(normal);
  }

  std::optional<Meeting> stillMeeting(const Vec3& shift) const {
    std::optional<Meeting> found;
    double limit = tolerance_.slack;
    const Box ballInB = ballAt(pair_.aToB * centre_);
    pair_.a.bvh().walk(probeOf(ballAt(centre_)), limit, [&](std::uint32_t numberA) {
      if (!belongs(outwardsOfA(pair_, numberA), suspect_.normalA)) return;
      const Triangle a = shifted(pair_.a.element(numberA), shift);
      const Triangle inB = pair_.aToB * a;
      const Box shared = intersection(bounds(inB), ballInB);
      if (shared.empty()) return;
      pair_.b.bvh().walk(probeOf(inB, shared), limit, [&](std::uint32_t numberB) {
        const Triangle b = pair_.bToA * pair_.b.element(numberB);
        const auto segment = suspectCut(pair_, {numberA, numberB, a, b}, tolerance_.slack);
        if (!segment || !belongs(outwardsOfB(pair_, numberB), suspect_.normalB)) return;
        const Interval nearB = withinBall(*segment, centre_, radius_);
        const Interval nearA = withinBall(*segment, centre_ + shift, radius_);
        if (std::max(nearA.low, nearB.low) > std::min(nearA.high, nearB.high)) return;
        found = {a, b, outwardsOfA(pair_, numberA), outwardsOfB(pair_, numberB)};
        limit = kStopWalk;
      });
    });
    return found;
  }

  /// Parts one pair of elements after another by just what it needs. Only this finds an exact fit.
  std::optional<Vec3> pushedApart(const Vec3& shift, int pushesLeft) const {
    if (length(shift) > tolerance_.limit()) return std::nullopt;
    const auto meeting = stillMeeting(shift);
    if (!meeting) return shift;
    if (pushesLeft == 0) return std::nullopt;
    const Vec3 offB = unitOrZero(meeting->normalB);
    const Vec3 offA = -unitOrZero(meeting->normalA);
    const Vec3 alongCut = unitOrZero(reliableCross(offB, offA));
    const std::array ways{offB, offA, alongCut, -alongCut, penetration(meeting->a, meeting->b).direction};
    for (auto way = ways.begin(); way != ways.end(); ++way) {
      const double depth = extent(meeting->b, *way).high - extent(meeting->a, *way).low;
      const bool tried =
          std::any_of(ways.begin(), way, [&](const Vec3& earlier) { return dot(earlier, *way) > 0.9999; });
      if (tried || depth <= tolerance_.slack / 2) continue;
      if (const auto parted = pushedApart(shift + *way * depth, pushesLeft - 1)) return parted;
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
  const Suspect& suspect_;
  Vec3 centre_;
  double radius_;
  double leastCosine_ = -1;
};

/// Remembers the last few places that were examined. Suspects come in the hierarchy's order, so neighbours come
/// together.
class RecentPlaces {
 public:
  RecentPlaces() { places_.fill(Vec3(kInfinity)); }

  /// Whether none is within `spacing`; if so, this one is remembered.
  bool admit(const Vec3& point, double spacing) {
    const auto near = [&](const Vec3& place) { return squaredLength(place - point) < spacing * spacing; };
    if (std::ranges::any_of(places_, near)) return false;
    places_[next_++ % places_.size()] = point;
    return true;
  }

 private:
  std::array<Vec3, 16> places_;
  std::size_t next_ = 0;
};

}  // namespace

std::optional<Vec3> crossingPoint(const MeshPair& pair, const Tolerance& tolerance) {
  std::optional<Vec3> found;
  std::vector<Suspect> suspects;
  double limit = tolerance.slack;
  forEachElementPair(pair, limit, [&](const ElementPair& elements) {
    const auto segment = suspectCut(pair, elements, tolerance.slack);
    if (!segment) return;
    suspects.push_back({((*segment)[0] + (*segment)[1]) * 0.5, unitOrZero(outwardsOfA(pair, elements.numberA)),
                        unitOrZero(outwardsOfB(pair, elements.numberB)),
                        std::max(length(longestEdge(elements.a)), length(longestEdge(elements.b)))});
    if (penetration(elements.a, elements.b, tolerance.limit()).depth <= tolerance.limit()) return;
    found = suspects.back().point;
    limit = kStopWalk;
  });
  if (found) return found;

  Vec3 likely{};
  const auto canPart = [&](const Neighbourhood& near, RecentPlaces& examined, const Vec3& point) {
    if (!examined.admit(point, near.radius() / 3)) return true;
    const auto shift = near.partingShift(likely);
    likely = shift.value_or(likely);
    return shift.has_value();
  };
  RecentPlaces surfaces;
  RecentPlaces faces;
  for (const Suspect& suspect : suspects) {
    const Neighbourhood near(pair, tolerance, suspect);
    if (!canPart(near, surfaces, suspect.point)) return suspect.point;
    // At a shallow angle, any two surfaces can be parted over so short a distance, so their faces are followed further.
    // Not for more than a few triangles, though: on a curved surface that would be slow and could find nothing.
    constexpr double kMostTriangles = 8;
    const bool shallow = suspect.sine() < 0.5 && near.radius() < kMostTriangles * suspect.size * suspect.sine();
    if (shallow && !canPart(near.facesOnly(), faces, suspect.point)) return suspect.point;
  }
  return std::nullopt;
}

}  // namespace clashpoint
