#include "tests/core/judging.h"
#include "tests/core/oracle.h"

namespace clashpoint {
namespace {

using namespace shapes;

TEST(RandomConvexPairs, HaveTheOraclesDepthOrGap) {
  int deep = 0;
  int near = 0;
  for (int seed = 0; seed < caseCount(200); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Mesh a = random.convex();
    const Mesh shape = random.convex();
    const Mesh b = placed(shape, random.placement(0.6));
    const auto row = judged(a, b, {.tolerance = 1_mm, .clearance = 3});
    ASSERT_TRUE(row);
    if (const double depth = oracle::convexDepth(a, b); depth > 1.1_mm) {
      ++deep;
      EXPECT_TRUE(row->kind == Kind::Hard || row->kind == Kind::Contained);
      EXPECT_NEAR(row->depth, depth, accuracyOf(depth));
    } else if (const double gap = oracle::surfaceGap(a, b); gap > 1.1_mm) {
      ++near;
      EXPECT_EQ(row->kind, Kind::Clearance);
      EXPECT_NEAR(row->gap, gap, 1e-6);
      EXPECT_LT(oracle::distanceToSurface(a, row->point) + oracle::distanceToSurface(b, row->opposite), 1e-9);
    }
  }
  EXPECT_GT(deep, 50);
  EXPECT_GT(near, 50);
}

TEST(RandomHollowPairs, HaveARealDeepestPointAndNoSampleIsDeeper) {
  int deep = 0;
  for (int seed = 0; seed < caseCount(40); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Mesh a = random.hollowOrKnobbly();
    if (seed % 3 == 0) a.triangles.erase(a.triangles.begin() + random.below(20));
    const Mesh shape = random.hollowOrKnobbly();
    const Mesh b = placed(shape, random.placement(0.3));
    const auto row = judged(a, b);
    const double sampled = oracle::sampledDepth(a, b, 40_mm);
    const double depth = row ? row->depth : 0;
    EXPECT_GE(std::max(depth, 1_mm), sampled - accuracyOf(sampled));
    if (depth == 0) continue;
    ++deep;
    const Mesh& around = oracle::distanceToSurface(a, row->point) < 1e-9 ? b : a;
    EXPECT_LT(oracle::distanceToSurface(&around == &a ? b : a, row->point), 1e-9);
    EXPECT_NEAR(oracle::distanceToSurface(around, row->point), depth, 1e-9);
    EXPECT_GT(oracle::windingNumber(around, row->point), 0.5);
  }
  EXPECT_GT(deep, 20);
}

// Every face, edge and corner of these lies exactly on the other's, which is where rounding does its harm.
TEST(SolidsOnOneGrid, InterfereExactlyWhenTheyShareACell) {
  for (int seed = 0; seed < caseCount(200); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Cells a = random.cells(2 + random.below(12), 4);
    Cells b = random.cells(2 + random.below(12), 4);
    if (seed % 2 == 0) std::erase_if(b, [&](const auto& cell) { return a.contains(cell); });
    int steps = 9;
    for (const auto& p : a) {
      for (const auto& q : b) steps = std::min(steps, std::max({abs(p[0] - q[0]), abs(p[1] - q[1]), abs(p[2] - q[2])}));
    }
    const Vec3 nudge = seed % 4 < 2 ? Vec3(0) : random.direction() * 0.9_mm;
    const Placement placement = seed % 3 == 0 ? Placement{} : random.placement(50);
    const auto row = judged(placed(surfaceOf(a), placement), placed(moved(surfaceOf(b), nudge), placement));
    if (steps == 0) {
      EXPECT_TRUE(row && interferes(row->kind)) << kindOf(row);
    } else {
      EXPECT_EQ(kindOf(row), steps == 1 ? "touch" : "none");
    }
  }
}

TEST(RandomPairs, KeepTheirVerdictUnderOrderMotionAndRemeshing) {
  for (int seed = 0; seed < caseCount(100); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Mesh a = random.hollowOrKnobbly();
    const Mesh shape = seed % 2 == 0 ? random.convex() : random.hollowOrKnobbly();
    const Mesh b = placed(shape, random.placement(0.4));
    const Placement motion = random.placement(1000);
    const Query query{.tolerance = 1_mm, .clearance = 100_mm};
    const auto plain = judged(a, b, query);
    for (const auto& other :
         {judged(b, a, query), judged(placed(a, motion), placed(b, motion), query),
          judged(subdivided(subdivided(a)), subdivided(b), query), judged(insideOut(a), cracked(b, 0.002_mm), query)}) {
      ASSERT_EQ(kindOf(other), kindOf(plain));
      if (plain) {
        EXPECT_NEAR(other->depth + other->gap, plain->depth + plain->gap, accuracyOf(plain->depth));
      }
    }
  }
}

TEST(DegenerateTriangles, MeetExactlyWhenTheOracleSaysSo) {
  int meeting = 0;
  for (int seed = 0; seed < caseCount(1500); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    // On a small grid, corners are often in line, in one plane, or on each other's edges.
    const auto triangle = [&] {
      Mesh mesh{.triangles = {{0, 1, 2}}};
      while (mesh.vertices.size() < 3) {
        const Vec3 corner{random.below(4), random.below(3), random.below(2)};
        if (std::ranges::count(mesh.vertices, corner) == 0) mesh.vertices.push_back(corner);
      }
      return mesh;
    };
    const Mesh a = triangle();
    const Mesh b = triangle();
    const Placement placement = seed % 2 == 0 ? Placement{} : random.placement(20);
    const auto row = judged(placed(a, placement), placed(b, placement), {.tolerance = 0, .clearance = 9});
    const double gap = oracle::surfaceGap(a, b);
    meeting += gap < 1e-5;
    ASSERT_TRUE(row);
    EXPECT_EQ(row->depth, 0);
    EXPECT_NEAR(row->gap, gap, 1e-5);
  }
  EXPECT_GT(meeting, 300);
}

}  // namespace
}  // namespace clashpoint
