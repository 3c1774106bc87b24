#pragma once

#include <memory>
#include <mutex>

#include "core/scene/mesh.h"
#include "core/spatial/bvh.h"

namespace clashpoint {

class Solid;

/// A mesh's hierarchy. Its elements are the triangles and then the segments.
/// It has a frame of its own that fits the mesh, so a diagonal pipe gets boxes as tight as a straight one's;
/// everything here is in that frame. The mesh must outlive it.
class MeshIndex {
 public:
  explicit MeshIndex(const Mesh& mesh);
  ~MeshIndex();

  /// From this frame to wherever `placement` puts the mesh.
  Placement frameUnder(const Placement& placement) const {
    return turned_.empty() ? placement : Placement{placement.rotation * axes_, placement.translation};
  }

  const Mesh& mesh() const { return mesh_; }
  const Box& box() const { return box_; }
  const Bvh& bvh() const { return bvh_; }
  std::span<const Vec3> vertices() const { return vertices_; }
  std::uint32_t triangleCount() const { return triangleCount_; }
  std::uint32_t elementCount() const { return triangleCount_ + static_cast<std::uint32_t>(mesh_.segments.size()); }

  std::array<std::uint32_t, 3> cornersOf(std::uint32_t element) const {
    if (element < triangleCount_) return triangles_[element];
    const auto [from, to] = mesh_.segments[element - triangleCount_];
    return {from, to, to};
  }

  Triangle element(std::uint32_t number) const {
    const auto [a, b, c] = cornersOf(number);
    return {vertices_[a], vertices_[b], vertices_[c]};
  }

  struct Nearest {
    double distance;
    Vec3 point;
    std::uint32_t element;
  };

  /// The point of the surface that is nearest to this one, or else straight under it and no further than `enough`.
  Nearest nearest(const Vec3& point, double enough = 0) const;

  /// The range of direction · vertex. The direction has unit length.
  Interval extentAlong(const Vec3& direction) const;

  /// The tightest box around the vertices, once they are taken out of this frame by `frame`.
  Box boundsUnder(const Placement& frame) const;

  /// What is inside the mesh. Worked out when it is first asked for.
  const Solid& solid() const;

 private:
  double furthestAlong(const Vec3& direction) const;

  Box box_;
  Bvh bvh_{};
  std::span<const Vec3> vertices_;
  const std::array<std::uint32_t, 3>* triangles_;
  std::uint32_t triangleCount_;
  const Mesh& mesh_;
  std::vector<Vec3> turned_;  // empty if the mesh's own axes serve
  Mat3 axes_{1};
  mutable std::once_flag solidMade_;
  mutable std::unique_ptr<const Solid> solid_;
};

}  // namespace clashpoint
