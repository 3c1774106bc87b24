#include "core/pick/cap.h"

#include <gtest/gtest.h>

#include <random>

#include "tests/support/shapes.h"

namespace clashpoint {
namespace {

double areaOf(const Cap& cap) {
  double area = 0;
  for (const auto& [a, b, c, d] : cap.fill) area += length(cross(c - a, d - b)) / 2;
  return area;
}

TEST(Cap, ASlantedCutOfATubeIsItsWallWithoutTheBore) {
  const Mesh tube = shapes::tube(shapes::rectangle(2, 1), shapes::rectangle(1.5, 0.5), -10, 10);
  std::mt19937 random(3);
  std::uniform_real_distribution<double> tilt(-1, 1);
  for (int trial = 0; trial < 50; ++trial) {
    Mesh mesh = trial % 2 ? shapes::insideOut(shapes::subdivided(tube)) : tube;
    weld(mesh);
    const Vec3 normal = trial < 2 ? Vec3(0, 0, 1) : normalize(Vec3(tilt(random), tilt(random), 1));
    EXPECT_NEAR(areaOf(capOf(mesh, {normal, 0})), (2 - 0.75) / normal.z, 1e-9);
  }
}

TEST(Cap, AnOpenChannelIsOutlinedButNotFilled) {
  Mesh channel = shapes::sleeve(shapes::rectangle(2, 1), -1, 1);
  channel.triangles.resize(6);
  weld(channel);
  const Cap cap = capOf(channel, {{0, 0, 1}, 0});
  EXPECT_EQ(cap.outline.size(), 6);
  EXPECT_TRUE(cap.fill.empty());
}

}  // namespace
}  // namespace clashpoint
