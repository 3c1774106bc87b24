#include "core/pick/snap.h"

#include <gtest/gtest.h>

#include "tests/support/shapes.h"

namespace clashpoint {
namespace {

MeshFeatures featuresOf(Mesh mesh) {
  weld(mesh);
  return MeshFeatures(mesh);
}

/// From the front, a little above and to the right.
std::optional<Snap> snapNear(const std::vector<Mesh>& meshes, const Vec3& point, const Pixel& off) {
  const SceneIndex index(shapes::sceneOf(meshes));
  ViewCamera camera{.size = {600, 600}, .world = index.bounds()};
  camera.fit(camera.world);
  return Snapper().snap({index, camera}, *camera.project(point) + off);
}

TEST(MeshFeatures, ABoxHasEightCornersAndTwelveMidpointsHoweverItIsMeshed) {
  Mesh flipped = shapes::box(Vec3(0), {3, 2, 1});
  std::swap(flipped.triangles[4][0], flipped.triangles[4][1]);
  for (const Mesh& mesh :
       {flipped, shapes::turned(shapes::subdivided(shapes::subdivided(flipped)), {0, 0.6, 0.8}, 31)}) {
    EXPECT_EQ(featuresOf(mesh).corners.size(), 8);
    EXPECT_EQ(featuresOf(mesh).midpoints.size(), 12);
  }
}

TEST(MeshFeatures, ACylinderHasRimsButNoCorners) {
  const MeshFeatures features = featuresOf(shapes::prism(shapes::circle(1, 16), 0, 5));
  EXPECT_TRUE(features.corners.empty());
  EXPECT_TRUE(features.midpoints.empty());
  EXPECT_EQ(std::ranges::count(features.rims, true, &MeshFeatures::Rim::sharp), 32);
}

TEST(MeshFeatures, AShallowRidgeBetweenBroadFacesIsAnEdge) {
  EXPECT_EQ(featuresOf(shapes::prism({{0, 0}, {10, 0}, {10, 2}, {5, 2.6}, {0, 2}}, 0, 12)).corners.size(), 10);
}

TEST(Snap, FindsCornersMidpointsAndEdgesButNotDiagonals) {
  const std::vector cube{shapes::box(Vec3(0), Vec3(1))};
  const auto expect = [&](const Vec3& point, const Pixel& off, SnapKind kind, double within) {
    const std::optional<Snap> snap = snapNear(cube, point, off);
    ASSERT_TRUE(snap);
    EXPECT_EQ(snap->kind, kind);
    EXPECT_LT(distance(snap->point, point), within);
  };
  expect({1, 0, 1}, {4, 4}, SnapKind::Corner, 1e-12);
  expect({0, 0, 1}, {-5, 0}, SnapKind::Corner, 1e-12);
  expect({0.5, 0, 1}, {3, 3}, SnapKind::Midpoint, 1e-12);
  expect({1, 0, 0.25}, {3, 0}, SnapKind::Edge, 2_mm);
  expect({0.5, 0, 0.5}, {0, 0}, SnapKind::Face, 1e-9);
}

TEST(Snap, IgnoresACornerThatIsBehindThePart) {
  EXPECT_EQ(snapNear({shapes::box(Vec3(0), {1, 0.2, 1})}, {0, 0.2, 0}, {0, 0})->kind, SnapKind::Face);
}

TEST(Snap, TheOutlineOfACubeIsItsNineVisibleEdgesUnlessItIsHidden) {
  const SceneIndex index(shapes::sceneOf({shapes::box(Vec3(0), Vec3(1)), shapes::box(Vec3(0.3), Vec3(0.6))}));
  ViewCamera camera{.size = {600, 600}, .world = index.bounds()};
  camera.fit(camera.world);
  EXPECT_EQ(Snapper().outlineOf({index, camera}, 0).size(), 9);
  EXPECT_TRUE(Snapper().outlineOf({index, camera}, 1).empty());
}

TEST(Snap, ALinePartCanBePointedAt) {
  const auto snap = snapNear({shapes::box(Vec3(0), Vec3(1)), shapes::line({0, 0, 2}, {1, 0, 2})}, {0.2, 0, 2}, {0, 2});
  ASSERT_TRUE(snap);
  EXPECT_EQ(snap->part, 1);
  EXPECT_NEAR(snap->point.z, 2, 1e-12);
}

}  // namespace
}  // namespace clashpoint
