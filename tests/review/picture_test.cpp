#include "core/report/picture.h"
#include "core/report/layer.h"
#include "tests/review/site.h"

namespace clashpoint {
namespace {

/// The share of the picture in which one of red, green and blue is well above another.
double share(const Picture& picture, std::size_t stronger, std::size_t weaker) {
  double count = 0;
  for (std::size_t at = 0; at < picture.pixels.size(); at += 3) {
    if (picture.pixels[at + stronger] > picture.pixels[at + weaker] + 60) ++count;
  }
  return count / (Picture::kWidth * Picture::kHeight);
}

TEST(Picture, FramesTheOverlapAndShowsBothColoursAtSurveyCoordinates) {
  const Vec3 far(155'000, 5'400'000, 0);
  Export frame("frame.ifc");
  frame.box("Beam", far, far + Vec3(12, 0.2, 0.4)).box("Pipe", far + Vec3(11, -3, 0.1), far + Vec3(11.1, 3, 0.2));
  const Site site(frame);
  const Picture picture = drawClash(site.index, site.rows.at(0));
  EXPECT_LT(picture.camera.radius, 1);
  const Vec3 middle = picture.camera.project(far + Vec3(11.05, 0.1, 0.15));
  EXPECT_NEAR(middle.x, 0.5, 0.01);
  EXPECT_NEAR(middle.y, 0.5, 0.01);
  EXPECT_GT(share(picture, 0, 2), 0.03);
  EXPECT_GT(share(picture, 2, 0), 0.03);
}

TEST(Picture, ShowsAPartThatIsWhollyInsideAnother) {
  const Site site(Export("slab.ifc").box("Drain", Vec3(-0.05), Vec3(0.05)).box("Slab", {-9, -9, -0.2}, {9, 9, 0.2}));
  EXPECT_GT(share(drawClash(site.index, site.rows.at(0)), 0, 2), 0.03);
}

TEST(Picture, TracingBordersGivesWhatARayForEachPixelWould) {
  const Site site(Export("yard.ifc").cube("A", 0).cube("B", 0.5, 0.7).box("Rod", {-1, 0, 1.2}, {3, 0.1, 1.3}));
  const Camera camera({0.7, 0.7, 0.5}, 1.5, {1, 2, -1.2});
  const Layer layer(site.index, camera, {}, 200, 150);
  int wrong = 0;
  for (int y = 0; y < 150; ++y) {
    for (int x = 0; x < 200; ++x) {
      const std::optional<Hit> hit = pick(site.index, camera.ray({(x + 0.5) / 200, (y + 0.5) / 150}));
      const double nearness = hit ? 1 / camera.project(hit->point).z : 0;
      if (std::abs(layer.faces()[layer.at(x, y)].nearnessAt(x, y) - nearness) > 1e-6) ++wrong;
    }
  }
  EXPECT_GT(layer.area(), 5000);
  EXPECT_LT(wrong, 10);
}

}  // namespace
}  // namespace clashpoint
