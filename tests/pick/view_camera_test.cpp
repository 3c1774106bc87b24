#include "core/pick/view_camera.h"

#include <gtest/gtest.h>

#include <random>

#include "core/pick/clash_view.h"
#include "core/pick/pick.h"
#include "tests/support/shapes.h"

namespace clashpoint {
namespace {

/// Cameras of both kinds, near the origin and at survey coordinates, each with a point in its sight.
void forRandomCameras(const std::function<void(ViewCamera, const Vec3&, const Pixel&)>& check) {
  std::mt19937 random(7);
  std::uniform_real_distribution<double> share(0, 1);
  for (int trial = 0; trial < 200; ++trial) {
    ViewCamera camera{.target = Vec3(trial % 4 < 2 ? 0 : 5e6),
                      .distance = 1 + 50 * share(random),
                      .heading = 7 * share(random),
                      .pitch = 3 * share(random) - 1.5,
                      .orthographic = trial % 2 == 0,
                      .size = {800, 500}};
    camera.world = Box{camera.target, camera.target}.grown(camera.distance);
    const Pixel pixel = camera.size * Pixel(share(random), share(random));
    check(camera, camera.pointAt(pixel, camera.distance * (0.5 + share(random))), pixel);
  }
}

TEST(ViewCamera, TheRayThroughAPixelPassesThePointDrawnThere) {
  forRandomCameras([](const ViewCamera& camera, const Vec3& point, const Pixel&) {
    const Ray ray = camera.rayThrough(*camera.project(point));
    EXPECT_LT(distance(ray.at(distance(ray.origin, point)), point), 1e-7);
  });
}

TEST(ViewCamera, OrbitZoomAndPanKeepThePointUnderTheCursor) {
  forRandomCameras([](ViewCamera camera, const Vec3& point, const Pixel& pixel) {
    camera.orbit(point, 0.8, -0.9);
    EXPECT_LT(distance(*camera.project(point), pixel), 1e-3);
    const double before = camera.pixelAt(point);
    camera.zoom(point, 0.25);
    EXPECT_LT(distance(*camera.project(point), pixel), 1e-3);
    EXPECT_NEAR(camera.pixelAt(point) / before, 0.25, 1e-6);
    camera.pan(point, {12, 34});
    EXPECT_LT(distance(*camera.project(point), Pixel(12, 34)), 1e-3);
  });
}

TEST(ViewCamera, AFittedBoxIsWhollyInSightAndFillsMuchOfIt) {
  forRandomCameras([](ViewCamera camera, const Vec3& point, const Pixel&) {
    camera.world = {point, point + Vec3(12, 0.3, 2)};
    camera.fit(camera.world);
    double furthest = 0;
    for (const Vec3& corner : cornersOf(camera.world)) {
      const Pixel off = abs(*camera.project(corner) / camera.size * 2.0 - 1.0);
      furthest = std::max({furthest, off.x, off.y});
      EXPECT_GT(camera.depthOf(corner), camera.nearDepth());
      EXPECT_LT(camera.depthOf(corner), camera.farDepth());
    }
    EXPECT_GT(furthest, 0.8);
    EXPECT_LT(furthest, 1);
  });
}

TEST(ViewCamera, FittedPartsReachTheMarginOnTwoOppositeSides) {
  forRandomCameras([](ViewCamera camera, const Vec3& point, const Pixel&) {
    const SceneIndex index(shapes::sceneOf({shapes::box(point, point + 1.0), shapes::box(point + 9.0, point + 12.0)}));
    camera.fit(index, [](PartId) { return true; });
    Box drawn;
    for (const PartId part : {0, 1}) {
      for (const Vec3& corner : cornersOf(index.bounds(part)))
        drawn.add(Vec3(*camera.project(corner) / camera.size, 0));
    }
    EXPECT_TRUE((Box{Vec3(0), Vec3(1)}).contains(drawn));
    EXPECT_NEAR(largest(drawn.size()), 0.88, 1e-4);
  });
}

TEST(BoxSelection, TakesWhatIsWhollyInsideOrAllThatItTouches) {
  // From above, the box of the diagonal line covers the rectangle, but the line itself passes it by.
  const SceneIndex index(shapes::sceneOf(
      {shapes::box({0, 0, 0}, {1, 1, 1}), shapes::box({1.2, 0, 0}, {4, 1, 1}), shapes::line({-1, 6, 0}, {6, -1, 0})}));
  ViewCamera camera{.orthographic = true, .size = {500, 500}, .world = index.bounds()};
  camera.lookAlong({0, 0, -1});
  camera.fit(camera.world);
  const Region region = camera.regionBetween(*camera.project({-0.5, -0.5, 0}), *camera.project({1.5, 1.5, 0}));
  const auto any = [](PartId) { return true; };
  EXPECT_EQ(partsIn(index, region, true, any), (std::vector<PartId>{0}));
  EXPECT_EQ(partsIn(index, region, false, any), (std::vector<PartId>{0, 1}));
}

TEST(ClashView, FramesTheOverlapFromTheSideWhereBothPartsShow) {
  const SceneIndex index(
      shapes::sceneOf({shapes::box({-6, 0, -2}, {6, 0.3, 2}), shapes::box({3, 0.25, 0}, {3.1, 2, 0.1})}));
  const Clash clash{{Kind::Hard, 50_mm, 0, {3.05, 0.25, 0.05}, {3.05, 0.3, 0.05}}, 0, 0, 1};
  const Box around = surroundingsOf(index, {&clash, 1});
  EXPECT_TRUE(around.contains(Box{{3, 0.25, 0}, {3.1, 0.3, 0.1}}));
  EXPECT_LT(largest(around.size()), 1.5);
  EXPECT_LT(clearestSight(index, clash, around, {0, 1, 0}).y, 0);
}

}  // namespace
}  // namespace clashpoint
