#include "core/clash/freeing_move.h"
#include "tests/core/judging.h"

namespace clashpoint {
namespace {

using namespace shapes;

const Mesh kBeam = box({-3, -0.1, 0}, {3, 0.1, 0.4});
const Mesh kDuct = box({1, -2, 0.33}, {1.4, 2, 0.6});

Vec3 moveOf(const Mesh& a, const Mesh& b) {
  const SceneIndex index(sceneOf({a, b}));
  return freeingMove(index, {&kMillimetre, 1}, rowsOf(index).at(0)).value();
}

TEST(FreeingMove, LiftsADuctOffABeamByExactlyTheOverlap) {
  const Placement placement = Random(1).placement(100);
  expectNear(moveOf(placed(kDuct, placement), placed(kBeam, placement)), placement.rotation * Vec3(0, 0, 70_mm));
}

TEST(FreeingMove, CentresAPinInItsHoleInsteadOfPullingItOut) {
  const Mesh plate = tube(rectangle(1, 1), rectangle(42_mm, 42_mm), 0, 0.1);
  expectNear(moveOf(moved(prism(rectangle(40_mm, 40_mm), -0.5, 0.5), {9_mm, 7_mm, 0}), plate), {-8_mm, -6_mm, 0},
             1.5_mm);
}

TEST(FreeingMove, FreesRandomPairsAndIsNoLongerThanAnyAxisNeeds) {
  for (int seed = 0; seed < caseCount(30); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Mesh a = random.hollowOrKnobbly();
    const Mesh shape = random.convex();
    const Mesh b = placed(shape, random.placement(0.2));
    if (const auto row = judged(a, b); !row || !interferes(row->kind)) continue;
    const Vec3 move = moveOf(a, b);
    const auto after = judged(moved(a, move), b);
    EXPECT_TRUE(!after || after->kind == Kind::Touch);
    const Vec3 ways = min(bounds(b).high - bounds(a).low, bounds(a).high - bounds(b).low);
    EXPECT_LE(length(move), 1.02 * std::min({ways.x, ways.y, ways.z}) + 2_mm);
  }
}

TEST(SuggestFix, PrefersAMoveThatMakesNoNewClash) {
  const Mesh ceiling = box({-3, -3, 0.62}, {3, 3, 3});
  const SceneIndex index(sceneOf({kBeam, box({1, -2, 0.2}, {1.4, 2, 0.45}), ceiling}));
  const Fix fix = suggestFix(index, {&kMillimetre, 1}, rowsOf(index).at(0), 1).value();
  EXPECT_FALSE(fix.makesNewClash);
  expectNear(fix.move, {0, 0, -450_mm});
}

TEST(SuggestFix, SaysWhenEveryMoveMakesOne) {
  const Mesh room = joined(box(Vec3(-9), Vec3(9)), insideOut(box({-3, -2, 0}, {3, 2, 0.62})));
  const SceneIndex index(sceneOf({kBeam, kDuct, room}));
  const Fix fix = suggestFix(index, {&kMillimetre, 1}, rowsOf(index).at(0), 1).value();
  EXPECT_TRUE(fix.makesNewClash);
  expectNear(fix.move, {0, 0, 70_mm});
}

}  // namespace
}  // namespace clashpoint
