#pragma once

#include "core/pick/drag_constraint.h"
#include "ui/tools/sketch.h"

namespace clashpoint {

/// Arrows, squares and arcs about a point, always the same size on the screen.
class Gizmo {
 public:
  struct Handle {
    enum class Kind : std::uint8_t { Axis, Plane, Turn };
    Kind kind;
    /// For a plane, the axis across it.
    int axis;

    bool operator==(const Handle&) const = default;
  };

  Gizmo(const ViewCamera& camera, const Vec3& centre);

  std::optional<Handle> handleAt(const Pixel& pixel) const;
  DragConstraint constraintFor(const Handle& handle, const Pixel& grabbed) const;
  /// A point on the handle.
  Vec3 gripOf(const Handle& handle) const;
  void paint(Sketch& sketch, const std::optional<Handle>& lit) const;

 private:
  /// Those that are not seen end-on or edge-on.
  std::vector<Handle> handles() const;
  std::vector<Vec3> shapeOf(const Handle& handle) const;
  QPolygonF projected(const Handle& handle) const;

  const ViewCamera& camera_;
  Vec3 centre_;
  /// The axes, as long as a pixel is wide, each on the side that faces the camera.
  Mat3 arms_{1};
};

}  // namespace clashpoint
