#include <gtest/gtest.h>

#include "tests/support/shapes.h"

namespace clashpoint {
namespace {

TEST(Weld, JoinsTheCornersOfABoxAndCentresIt) {
  Mesh mesh = shapes::box({10, 0, 0}, {12, 4, 6});
  EXPECT_EQ(weld(mesh), Vec3(11, 2, 3));
  EXPECT_EQ(mesh.vertices.size(), 8U);
  EXPECT_EQ(bounds(mesh), (Box{{-1, -2, -3}, {1, 2, 3}}));
}

TEST(Weld, KeepsColoursOnTheirTrianglesWhenOthersAreDropped) {
  const Colour red{255, 0, 0};
  Mesh mesh{.vertices = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-0.0, 0, 0}},
            .triangles = {{0, 4, 1}, {0, 1, 2}, {4, 1, 3}},
            .colours = {{2, red}}};
  weld(mesh);
  ASSERT_EQ(mesh.triangles.size(), 2U);
  EXPECT_EQ(mesh.vertices.size(), 4U);
  EXPECT_EQ(mesh.colourOf(0), Colour{});
  EXPECT_EQ(mesh.colourOf(1), red);
}

TEST(Scene, MovesAPartAndPutsItBack) {
  Scene scene = shapes::sceneOf({shapes::box({0, 0, 0}, {2, 2, 2})});
  scene.move({{{0, Placement::shift({5, 0, 0})}}});
  EXPECT_EQ(scene.placement(0).translation, Vec3(6, 1, 1));
  scene.move({{{0, Placement{}}}});
  EXPECT_TRUE(scene.moves().empty());
}

}  // namespace
}  // namespace clashpoint
