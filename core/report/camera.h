#pragma once

#include <glm/vec2.hpp>

#include "core/geometry/ray.h"
#include "core/review/review.h"

namespace clashpoint {

/// Looks at a point, with Z up.
struct Camera {
  /// From top to bottom. BCF 2.1 allows nothing narrower.
  static constexpr double kDegrees = 45;
  static constexpr double kAspect = 4.0 / 3;

  Camera(const Vec3& centre, double fittedRadius, const Vec3& looking);

  /// Through a point of the picture, which runs from (0, 0) at the top left to (1, 1). Its length along `direction`
  /// is 1.
  Vec3 through(const glm::dvec2& point) const;
  Ray ray(const glm::dvec2& point) const { return {eye, normalize(through(point))}; }

  /// The inverse of through(), with the depth along `direction` as z.
  Vec3 project(const Vec3& point) const;

  /// Of the ball that just fits in the picture.
  double radius;
  double distance;
  Vec3 direction;
  Vec3 right;
  Vec3 up;
  Vec3 eye;
};

/// Frames the overlap with enough around it to know the parts, from the side that shows most of both.
Camera cameraFor(const SceneIndex& index, const Row& row);

}  // namespace clashpoint
