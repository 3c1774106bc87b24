#pragma once

#include "core/pick/pick.h"
#include "core/report/camera.h"

namespace clashpoint {

/// The nearest face of some parts at each pixel of a picture.
class Layer {
 public:
  /// All that lies in one plane, so that parts which overlap in it do not speckle.
  struct Face {
    Vec3 normal{};
    /// 1 / depth, which is linear across the picture: at the top left corner, and its steps in x and y.
    Vec3 nearness{};

    double nearnessAt(int x, int y) const { return nearness.x + nearness.y * x + nearness.z * y; }
  };

  /// Rays are cast on a coarse grid and then only along the borders between faces, since each face is one colour.
  /// The filter's `from` and `to` are depths along the camera's direction.
  Layer(const SceneIndex& index, const Camera& camera, const PickFilter& filter, int width, int height);

  /// Face 0 stands for none.
  const std::vector<Face>& faces() const { return faces_; }
  std::uint32_t at(int x, int y) const { return pixels_[y * width_ + x]; }

  /// How many pixels have a face.
  std::size_t area() const { return pixels_.size() - std::ranges::count(pixels_, 0U); }

  /// Whether an outline, step or crease runs between this pixel and the next to the right or below.
  bool isEdge(int x, int y) const {
    const std::uint32_t here = at(x, y);
    return (x + 1 < width_ && at(x + 1, y) != here && breaks(here, at(x + 1, y), x, y)) ||
           (y + 1 < height_ && at(x, y + 1) != here && breaks(here, at(x, y + 1), x, y));
  }

 private:
  void trace(const std::function<std::uint32_t(int x, int y)>& cast);
  bool breaks(std::uint32_t one, std::uint32_t other, int x, int y) const;

  int width_;
  int height_;
  std::vector<Face> faces_{Face{}};
  std::vector<std::uint32_t> pixels_;
};

}  // namespace clashpoint
