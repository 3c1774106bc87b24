#pragma once

#include "core/scene/mesh.h"

namespace clashpoint {

/// Level 0 is the mesh itself. Each level above it joins what lies within cells twice as wide as the last.
inline constexpr int kLevels = 22;

/// The coarsest level whose cells are no wider than this.
int levelFor(double cellWidth);

/// A mesh made ready for drawing: shaded smooth on curves and flat across creases, at every level of detail.
class DisplayMesh {
 public:
  struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    Colour colour;
  };
  struct Detail {
    std::vector<Vertex> vertices;
    std::vector<std::array<std::uint32_t, 3>> triangles;
    /// Only at level 0.
    std::vector<std::array<std::uint32_t, 2>> edges;
    std::vector<std::array<std::uint32_t, 2>> segments;
  };

  DisplayMesh() = default;
  explicit DisplayMesh(const Mesh& mesh);

  const Detail& at(int level) const { return details_[detailAt_[level]]; }
  /// The last level at which something is left of it.
  int lastLevel() const { return lastLevel_; }
  /// The middle one of its three dimensions: how wide it looks from most sides.
  float breadth() const { return breadth_; }

 private:
  std::vector<Detail> details_;
  std::array<std::uint8_t, kLevels> detailAt_{};
  int lastLevel_ = 0;
  float breadth_ = 0;
};

}  // namespace clashpoint
