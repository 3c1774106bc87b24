#include "core/clash/slide.h"

#include "tests/core/judging.h"

namespace clashpoint {
namespace {

using namespace shapes;

const Mesh kCube = box(Vec3(0), Vec3(1));
const Mesh kPlate = box({3, -9, -9}, {3.001, 9, 9});
const Mesh kFloor = subdivided(subdivided(box({-9, -9, -1}, {9, 9, 0})));
const std::vector<PartId> kFirst{0};

/// Drags the first part in one step, in a scene that is square to the axes and in turned ones.
void expectSlide(const std::vector<Mesh>& meshes, const Vec3& wanted, const Vec3& expected, double gap = 0) {
  Random random(1);
  for (int i = 0; i < 5; ++i) {
    const Placement placement = i == 0 ? Placement{} : random.placement(100);
    std::vector<Mesh> turnedMeshes;
    turnedMeshes.reserve(meshes.size());
    for (const Mesh& mesh : meshes) turnedMeshes.push_back(placed(mesh, placement));
    const SceneIndex index(sceneOf(turnedMeshes));
    expectNear(Slide(index, kFirst, gap).towards(index, placement.rotation * wanted) * placement.rotation, expected,
               1e-5);
  }
}

TEST(Slide, CannotJumpAThinPlate) { expectSlide({kCube, kPlate}, {500, 0, 0}, {2, 0, 0}); }

TEST(Slide, GoesOnAlongTheObstacle) { expectSlide({kCube, kPlate}, {5, 2, 1}, {2, 2, 1}); }

TEST(Slide, StopsAtTheSetGap) { expectSlide({kCube, kPlate}, {5, 2, 1}, {1.95, 2, 1}, 50_mm); }

TEST(Slide, StopsAtAPartOfExactlyTheSameSection) {
  expectSlide({kCube, moved(kCube, {3, 0, 0})}, {9, 0, 0}, {2, 0, 0});
}

TEST(Slide, GlidesOverWhatItRestsOnButNotIntoIt) {
  for (const double gap : {0.0, 50_mm}) {
    expectSlide({kCube, kFloor}, {6, 3, 0}, {6, 3, 0}, gap);
    expectSlide({kCube, kFloor}, {6, 3, -2}, {6, 3, 0}, gap);
    expectSlide({kCube, kFloor}, {0, 0, 2}, {0, 0, 2}, gap);
  }
  expectSlide({moved(kCube, {0, 0, -0.03_mm}), kFloor}, {6, 3, -2}, {6, 3, 0});
}

TEST(Slide, CrossesTheJointBetweenTwoFloors) {
  expectSlide({kCube, box({-2, -2, -1}, {2, 3, 0}), box({2, -2, -1}, {9, 3, 0})}, {6, 0.5, -1}, {6, 0.5, 0});
}

TEST(Slide, FollowsTheCreaseOfACorner) { expectSlide({kCube, kFloor, kPlate}, {7, 4, -3}, {2, 4, 0}); }

TEST(Slide, LetsAShaftRunThroughItsBore) {
  expectSlide({prism(circle(0.1, 12), -1, 1), tube(circle(0.3, 12), circle(0.1, 12), 0, 0.2)}, {0.05, 0, 0.6},
              {0, 0, 0.6});
}

TEST(Slide, IsNotHeldByWhatItClashesWith) {
  expectSlide({kCube, moved(kCube, {0.5, 0, 0}), kPlate}, {9, 0, 0}, {2, 0, 0});
}

TEST(Slide, KeepsToTheAxisOfTheDrag) {
  const SceneIndex index(sceneOf({kCube, turned(kPlate, {0, 0, 1}, 30)}));
  Slide slide(index, kFirst, 0);
  const Vec3 reached = slide.towards(index, {9, 0, 0}, Mat3(1, 0, 0, 0, 0, 0, 0, 0, 0));
  expectNear(reached, {(3 - 0.5) / std::sqrt(0.75) - 1, 0, 0});
  EXPECT_EQ(slide.obstacle(), 1U);
}

TEST(Slide, NeverEndsInAClashOnARandomWalk) {
  int stops = 0;
  for (int seed = 0; seed < caseCount(12); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    std::vector<Mesh> meshes{moved(seed % 2 == 0 ? random.convex() : kCube, {0, 0, 9})};
    for (int i = 0; i < 8; ++i) {
      const Mesh shape = random.hollowOrKnobbly();
      meshes.push_back(seed % 2 == 0 ? placed(shape, random.placement(1))
                                     : moved(surfaceOf(random.cells(3, 4)), Vec3(-2)));
    }
    SceneIndex index(sceneOf(meshes));
    Slide slide(index, kFirst, seed % 3 == 0 ? 20_mm : 0);
    for (int step = 0; step < 20; ++step) {
      const Vec3 wanted = (seed % 2 == 0 ? random.within(1.5) : round(random.within(2.5))) - Vec3(0, 0, 9);
      index.move({{{0, Placement::shift(slide.towards(index, wanted))}}});
      stops += slide.obstacle().has_value();
      for (const Clash& row : rowsOf(index, {})) ASSERT_FALSE(row.a == 0 && interferes(row.kind)) << "step " << step;
    }
  }
  EXPECT_GT(stops, 50);
}

}  // namespace
}  // namespace clashpoint
