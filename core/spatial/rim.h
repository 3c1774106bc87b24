#pragma once

#include "core/geometry/ray_view.h"
#include "core/spatial/bvh.h"

namespace clashpoint {

/// The free edges of a mesh that is not closed. Most are the two sides of a hairline crack, where faces were meshed
/// one by one: those are sealed with slivers. The rest go round real holes.
class Rim {
 public:
  using Edge = std::array<std::uint32_t, 2>;

  /// The vertices must outlive it.
  Rim(std::span<const Vec3> vertices, const Box& box, const std::vector<Edge>& edges);
  Rim(const Rim&) = delete;
  Rim& operator=(const Rim&) = delete;

  /// Whether the inside may end at a hole, instead of a face, somewhere in this box.
  bool nearHole(const Box& box) const;

  /// The boxes in which that is so.
  const std::vector<Box>& holes() const { return holes_; }

  /// How far a point in a hole can be from the surface; 0 if there are only cracks.
  double holeRadius() const { return holeRadius_; }

  struct Share {
    double winding;
    /// How fast the whole winding number changes, per metre.
    double slope;
  };

  /// What turns the signed count of the faces on a ray into the winding number at the ray's origin.
  Share shareOfWinding(const RayView& view) const;

 private:
  void seal(const Box& box, const std::vector<Edge>& edges);
  void boxHoles();
  void chainHoles();

  /// Edges that run end to end. From afar they are as good as their chord and a flat speck for the area beside it.
  struct Chain {
    std::span<const Edge> edges;
    Vec3 centre;
    double radius;
    Vec3 area;
    /// Where "afar" starts.
    double far;
  };

  std::span<const Vec3> vertices_;
  std::vector<Triangle> slivers_;
  Bvh sliverTree_;
  std::vector<Edge> holeEdges_;
  std::vector<Chain> chains_;
  std::vector<Box> holes_;
  Bvh holeTree_;
  double holeRadius_ = 0;
};

}  // namespace clashpoint
