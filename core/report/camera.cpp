#include "core/report/camera.h"

#include <numbers>

#include "core/clash/measures.h"
#include "core/pick/pick.h"

namespace clashpoint {
namespace {

constexpr double kRadiansPerDegree = std::numbers::pi / 180;
const double kHalfHeight = std::tan(Camera::kDegrees / 2 * kRadiansPerDegree);

/// How well a coarse picture shows both parts. A part seen from within hides the other and shows nothing of itself.
double clarity(const SceneIndex& index, const Camera& camera, const Row& row) {
  constexpr int kSteps = 12;
  const PickFilter pair{.accepts = [&](PartId part) { return part == row.a || part == row.b; }};
  double a = 0;
  double b = 0;
  double neither = 0;
  for (int y = 0; y < kSteps; ++y) {
    for (int x = 0; x < kSteps; ++x) {
      const std::optional<Hit> hit = pick(index, camera.ray((glm::dvec2(x, y) + 0.5) / double{kSteps}), pair);
      if (!hit || !hit->fromInside) ++(!hit ? neither : hit->part == row.a ? a : b);
    }
  }
  return (a + 1) * (b + 1) * std::sqrt(neither + kSteps);
}

}  // namespace

Camera::Camera(const Vec3& centre, double fittedRadius, const Vec3& looking)
    : radius(fittedRadius),
      distance(radius / std::sin(kDegrees / 2 * kRadiansPerDegree)),
      direction(normalize(looking)),
      right(normalize(cross(direction, Vec3(0, 0, 1)))),
      up(cross(right, direction)),
      eye(centre - distance * direction) {}

Vec3 Camera::through(const glm::dvec2& point) const {
  return direction + kHalfHeight * ((2 * point.x - 1) * kAspect * right + (1 - 2 * point.y) * up);
}

Vec3 Camera::project(const Vec3& point) const {
  const Vec3 offset = point - eye;
  const double depth = dot(offset, direction);
  const double half = depth * kHalfHeight;
  return {(1 + dot(offset, right) / (half * kAspect)) / 2, (1 - dot(offset, up) / half) / 2, depth};
}

Camera cameraFor(const SceneIndex& index, const Row& row) {
  Box overlap = row.live() ? overlapBounds(index, row) : Box{};
  overlap.add(row.point);
  const double overlapRadius = length(overlap.size()) / 2;
  double partRadius = kInfinity;
  for (const PartId part : {row.a, row.b}) {
    if (part != kNoIndex) partRadius = std::min(partRadius, length(index.bounds(part).size()) / 2);
  }
  if (partRadius == kInfinity) partRadius = 10;
  const double radius =
      std::max({1.2 * overlapRadius, 1.2 * std::sqrt(overlapRadius * partRadius), partRadius / 5, 0.1_mm});

  // No direction runs along an axis or a diagonal, where edges would hide behind each other.
  std::optional<Camera> best;
  double bestScore = -1;
  for (const auto& [elevation, liking] : {std::pair(28.0, 1.0), std::pair(-24.0, 0.5)}) {
    for (const double bearing : {58.0, 122.0, 32.0, 148.0, 212.0, 238.0, 302.0, 328.0}) {
      const double turn = bearing * kRadiansPerDegree;
      const Camera camera(overlap.centre(), radius,
                          {std::cos(turn), std::sin(turn), -std::tan(elevation * kRadiansPerDegree)});
      if (const double score = liking * clarity(index, camera, row); score > 1.1 * bestScore) {
        best = camera;
        bestScore = score;
      }
    }
  }
  return *best;
}

}  // namespace clashpoint
