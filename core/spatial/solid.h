#pragma once

#include "core/spatial/rim.h"
#include "core/spatial/shells.h"

namespace clashpoint {

/// The inside of a mesh, however dirty: where its generalised winding number exceeds ½ in size
/// (Jacobson, Kavan and Sorkine-Hornung, "Robust Inside-Outside Segmentation", 2013).
class Solid {
 public:
  /// Vertices that are joined by triangles or segments.
  struct Lump {
    Vec3 vertex;
    Box box;
    /// Of its surface.
    Vec3 centroid;
    /// Negative for a cavity, and zero for a flat sheet or a line.
    double volume;
  };

  explicit Solid(const MeshIndex& mesh);

  bool closed() const { return shells_.rim.empty(); }

  /// Whether the inside may end at a hole, instead of a face, somewhere in this box.
  bool nearHole(const Box& box) const { return rim_ && rim_->nearHole(box); }

  std::span<const Box> holes() const { return rim_ ? rim_->holes() : std::span<const Box>(); }

  /// How far a point in a hole can be from the surface.
  double holeRadius() const { return rim_ ? rim_->holeRadius() : 0; }

  /// Where the inside ends at a hole and not at a face, the point must also lie `margin` past that end.
  /// Without that, whatever covers a hole would be inside by the merest rounding. A negative margin takes in
  /// points that fall short of the end by that much.
  bool contains(const Vec3& point, double margin = 0) const;

  /// Points out of the material, with twice the area as its length. Zero for a line.
  Vec3 outwardNormal(std::uint32_t element) const;

  const std::vector<Lump>& lumps() const { return lumps_; }
  std::uint32_t lumpOf(std::uint32_t element) const { return lumpOfVertex_[mesh_.cornersOf(element)[0]]; }

  /// Points amid the material: behind the largest face of each shell, halfway to the next face.
  const std::vector<Vec3>& corePoints() const;

 private:
  void findLumps();

  const MeshIndex& mesh_;
  Shells shells_;
  std::unique_ptr<const Rim> rim_;  // null if closed
  std::vector<Lump> lumps_;
  std::vector<std::uint32_t> lumpOfVertex_;
  /// -1 if the mesh as a whole is inside out.
  double outwards_ = 1;
  mutable std::once_flag corePointsFound_;
  mutable std::vector<Vec3> corePoints_;
};

}  // namespace clashpoint
