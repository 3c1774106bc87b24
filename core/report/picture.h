#pragma once

#include "core/report/camera.h"
#include "core/report/report.h"

namespace clashpoint {

/// Side A, side B and the curves where they cut each other. They stay apart under every common colour blindness.
inline constexpr Colour kColourA{245, 125, 25};
inline constexpr Colour kColourB{11, 134, 207};
inline constexpr Colour kColourOfCut{60, 0, 50};

struct Picture {
  static constexpr int kWidth = 480;
  static constexpr int kHeight = 360;

  Camera camera;
  /// Red, green and blue, row by row from the top.
  std::vector<std::uint8_t> pixels;
};

/// Each part shows through the other, and what is around them is a ghost.
Picture drawClash(const SceneIndex& index, const Row& row);

/// Draws the worst clash of each of the first `count` groups on all threads, and calls `take` for each from the thread
/// that drew it.
void drawGroups(const Report& report, std::size_t count, const std::function<void(std::size_t, const Picture&)>& take,
                const Progress& progress);

std::string pngOf(const Picture& picture);
std::string jpegOf(const Picture& picture);

}  // namespace clashpoint
