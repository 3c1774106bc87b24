#pragma once

#include "core/pick/view_camera.h"

namespace clashpoint {

struct PartStyle {
  enum class Body : std::uint8_t { Solid, Ghost, Hidden };
  enum class Emphasis : std::uint8_t {
    None,
    /// Never left out of a draft.
    Kept,
    /// Always in full detail, and faintly seen through whatever hides it. For a few parts only.
    Shining,
  };

  Body body = Body::Solid;
  Emphasis emphasis = Emphasis::None;
  /// Mixed into the part's own colours; its alpha says how strongly.
  Colour tint{0, 0, 0, 0};
};

enum class PartChange : std::uint8_t { Place, Style };

struct Palette {
  Colour top{247, 249, 252};
  Colour bottom{211, 218, 228};
  Colour edge{42, 48, 58};
  Colour ghost{125, 136, 152};
};

/// All that a picture depends on.
struct Shot {
  const SceneIndex& index;
  std::function<PartStyle(PartId)> styleOf;
  ViewCamera camera;
  /// Device pixels to a logical one.
  double scale = 1;
  /// What the section leaves.
  Region kept;
  Palette palette;
  /// Ghosts fade with their distance from it, unless it is empty.
  Box focus;

  glm::ivec2 deviceSize() const { return max(glm::ivec2(round(camera.size * scale)), 1); }
};

}  // namespace clashpoint
