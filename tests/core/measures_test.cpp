#include "core/clash/measures.h"

#include "tests/core/judging.h"

namespace clashpoint {
namespace {

using namespace shapes;

const Mesh kBeam = box({-6, -0.1, 0}, {6, 0.1, 0.4});

TEST(IntersectionCurves, OfAPipeThroughABeamAreTwoRingsOfItsCorners) {
  const Mesh pipe = moved(turned(prism(circle(0.05, 10, 0.2), -2, 2), {1, 0, 0}, 90), {3, 0, 0.2});
  const Placement placement = Random(1).placement(100);
  const SceneIndex index(sceneOf({placed(subdivided(kBeam), placement), placed(subdivided(pipe), placement)}));
  const std::vector<Polyline> rings = intersectionCurves(index, 0, 1);
  ASSERT_EQ(rings.size(), 2U);
  for (const Polyline& ring : rings) {
    EXPECT_TRUE(ring.closed);
    EXPECT_EQ(ring.points.size(), 10U);
    for (const Vec3& point : ring.points) {
      const Vec3 local = inverse(placement) * point;
      EXPECT_NEAR(std::abs(local.y), 0.1, 1e-9);
      EXPECT_NEAR(std::hypot(local.x - 3, local.z - 0.2), 0.05, 1e-9);
    }
  }
}

TEST(IntersectionCurves, OfFlushBeamsInLineAreTheOutlinesOfTheirEnds) {
  const std::vector<Polyline> rings =
      intersectionCurves(SceneIndex(sceneOf({kBeam, moved(kBeam, {11.9, 0, 0})})), 0, 1);
  Box covered;
  for (const Polyline& ring : rings) {
    for (const Vec3& point : ring.points) {
      covered.add(point);
      EXPECT_EQ(std::ranges::count(ring.points, point), 1);
    }
  }
  expectNear(covered.low, {5.9, -0.1, 0});
  expectNear(covered.high, {6, 0.1, 0.4});
}

TEST(OverlapBounds, HoldTheOverlapAndNotTheWholeBeam) {
  const SceneIndex index(sceneOf({kBeam, box({2, -3, 0.35}, {2.2, 3, 0.6})}));
  const Box overlap = overlapBounds(index, rowsOf(index).at(0));
  expectNear(overlap.low, {2, -0.1, 0.35});
  expectNear(overlap.high, {2.2, 0.1, 0.4});
}

TEST(NearestNeighbour, PassesOverWhatThePartRestsOnWhenAsked) {
  const SceneIndex index(sceneOf({box({0, 0, 0.4}, {0.1, 0.1, 0.5}), kBeam, box({0.13, 0.14, 0.45}, {1, 1, 1}),
                                  box({-1, 0, 0.45}, {-0.2, 1, 1})}));
  const std::vector<PartId> parts{0};
  EXPECT_EQ(nearestNeighbour(index, parts, 1)->b, 1U);
  const Gap gap = nearestNeighbour(index, parts, 1, 1_mm).value();
  EXPECT_EQ(gap.b, 2U);
  EXPECT_NEAR(gap.distance, 50_mm, 1e-9);
  EXPECT_FALSE(nearestNeighbour(index, parts, 49_mm, 1_mm));
  EXPECT_NEAR(gapBetween(index, 0, 3).distance, 0.2, 1e-9);
}

}  // namespace
}  // namespace clashpoint
