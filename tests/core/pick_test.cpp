#include "core/pick/pick.h"

#include "tests/core/judging.h"
#include "tests/core/oracle.h"

namespace clashpoint {
namespace {

using namespace shapes;

const Mesh kCube = box(Vec3(0), Vec3(1));

TEST(Pick, GivesTheNearestPartWithItsPointAndNormal) {
  const SceneIndex index(sceneOf({kCube, moved(kCube, {0, 0, 2})}));
  const Hit hit = pick(index, {{0.25, 0.5, 10}, {0, 0, -1}}).value();
  EXPECT_EQ(hit.part, 1U);
  EXPECT_DOUBLE_EQ(hit.distance, 7);
  expectNear(hit.point, {0.25, 0.5, 3});
  expectNear(hit.normal, {0, 0, 1});
  EXPECT_FALSE(hit.fromInside);
  EXPECT_FALSE(pick(index, {{0.25, 0.5, 10}, {0, 0, 1}}));
}

TEST(Pick, HonoursItsFilter) {
  const SceneIndex index(sceneOf({kCube, moved(kCube, {0, 0, 2})}));
  const Ray down{{0.25, 0.5, 10}, {0, 0, -1}};
  EXPECT_EQ(pick(index, down, {.accepts = [](PartId part) { return part == 0; }})->part, 0U);
  EXPECT_FALSE(pick(index, down, {.to = 6.9}));
  const Hit behindSection = pick(index, down, {.from = 7.5}).value();
  EXPECT_DOUBLE_EQ(behindSection.distance, 8);
  EXPECT_TRUE(behindSection.fromInside);
}

TEST(Pick, AgreesWithBruteForce) {
  Random random(1);
  std::vector<Mesh> meshes;
  for (int i = 0; i < 60; ++i) {
    const Mesh shape = random.hollowOrKnobbly();
    meshes.push_back(placed(shape, random.placement(2)));
  }
  const SceneIndex index(sceneOf(meshes));
  for (int i = 0; i < caseCount(300); ++i) {
    const Ray ray{random.within(3), random.direction()};
    double expected = kInfinity;
    for (const Mesh& mesh : meshes) expected = std::min(expected, oracle::rayDistance(mesh, ray.origin, ray.direction));
    const auto hit = pick(index, ray);
    ASSERT_EQ(hit.has_value(), expected < kInfinity);
    if (hit) {
      EXPECT_NEAR(hit->distance, expected, 1e-9);
    }
  }
}

TEST(Pick, NeverSlipsThroughAnEdgeOrCornerWithinOrBetweenParts) {
  Random random(2);
  const Mesh tile = subdivided(subdivided(quad({0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0})));
  for (int i = 0; i < caseCount(40); ++i) {
    const Placement placement = i == 0 ? Placement{} : random.placement(i % 2 == 0 ? 100 : 5e6);
    const SceneIndex index(sceneOf({placed(tile, placement), placed(moved(tile, {1, 0, 0}), placement)}));
    for (int j = 0; j < 100; ++j) {
      const Vec3 target = placement * Vec3{(1 + random.below(15)) / 8.0, (1 + random.below(7)) / 8.0, 0};
      const Vec3 direction = placement.rotation * normalize(Vec3(0, 0, -1) + random.within(j % 2 * 0.7));
      const auto hit = pick(index, {target - direction * 20.0, direction});
      ASSERT_TRUE(hit);
      expectNear(hit->point, target);
    }
  }
}

}  // namespace
}  // namespace clashpoint
