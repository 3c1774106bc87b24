#pragma once

#include <glm/vec2.hpp>

#include "core/pick/region.h"

namespace clashpoint {

/// Logical pixels from the top left corner of the view, so that nothing here depends on the display's scale.
using Pixel = glm::dvec2;

/// A camera that keeps Z upright. It looks at `target` from `distance` away, which also sets the orthographic scale.
struct ViewCamera {
  /// The tangent of half the vertical field of view.
  static constexpr double kHalfHeight = 0.3;

  Vec3 target{};
  double distance = 10;
  /// Where it looks, in radians: anticlockwise from +Y, and up from the horizon.
  double heading = 0.7;
  double pitch = -0.5;
  bool orthographic = false;
  Pixel size{1, 1};
  /// What there is to see. It sets the range of depths.
  Box world;

  Vec3 forward() const;
  Vec3 right() const;
  Vec3 up() const { return cross(right(), forward()); }
  Mat3 axes() const { return {right(), up(), forward()}; }
  Vec3 eye() const { return target - distance * forward(); }

  double depthOf(const Vec3& point) const { return distance + dot(point - target, forward()); }
  double nearDepth() const;
  double farDepth() const;
  /// The width of a pixel in metres.
  double pixelAt(double depth) const { return 2 * kHalfHeight * (orthographic ? distance : depth) / size.y; }
  double pixelAt(const Vec3& point) const { return pixelAt(depthOf(point)); }

  Vec3 pointAt(const Pixel& pixel, double depth) const;
  /// It starts on the near plane, so it hits only what can be seen.
  Ray rayThrough(const Pixel& pixel) const;
  /// The direction in which a point is seen.
  Vec3 sightOf(const Vec3& point) const { return orthographic ? forward() : normalize(point - eye()); }
  /// Nothing for a point behind the camera.
  std::optional<Pixel> project(const Vec3& point) const { return project(point, axes()); }
  /// For many points, with axes() worked out once.
  std::optional<Pixel> project(const Vec3& point, const Mat3& ownAxes) const;
  /// What is seen between two opposite corners of a rectangle. The near plane comes first.
  Region regionBetween(const Pixel& one, const Pixel& other) const;

  // Each of these three keeps the given point under the cursor.
  void orbit(const Vec3& pivot, double turn, double tilt);
  void pan(const Vec3& grabbed, const Pixel& to);
  /// A factor below 1 moves closer.
  void zoom(const Vec3& anchor, double factor);

  void lookAlong(const Vec3& direction);
  /// Fills the view with the box, leaving a margin.
  void fit(const Box& box);
  /// The same for the accepted parts, which seldom fill the corners of the box around them all.
  void fit(const SceneIndex& index, const std::function<bool(PartId)>& accepts);

  bool operator==(const ViewCamera&) const = default;
};

/// The camera at this share of the way, turning the short way round and zooming at an even rate.
ViewCamera between(const ViewCamera& from, const ViewCamera& to, double share);

}  // namespace clashpoint
