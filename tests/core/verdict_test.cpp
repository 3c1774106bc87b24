#include <numbers>

#include "tests/core/judging.h"

namespace clashpoint {
namespace {

using namespace shapes;

constexpr Vec3 kX{1, 0, 0};
constexpr Vec3 kY{0, 1, 0};
constexpr Vec3 kZ{0, 0, 1};

const Mesh kCrate = box({0, 0, 0}, {0.8, 0.8, 0.8});
const Mesh kWall = box({0, 0, 0}, {4, 0.24, 2.7});
const Mesh kFloor = box({-3, -3, -0.26}, {3, 3, 0});
const Mesh kSocket = box({1.5, -0.2, 0.9}, {1.8, 45_mm, 1.2});
const Mesh kSheet = quad({-0.4, -0.4, 0}, {0.4, -0.4, 0}, {0.4, 0.4, 0}, {-0.4, 0.4, 0});
const Mesh kStandingSheet = turned(kSheet, kX, 90);
const Mesh kDuct = tube(rectangle(0.5, 0.25), rectangle(0.499, 0.249), -2, 2);
const Mesh kBar = prism(circle(12_mm, 12), -1.5, 1.5);
const Mesh kAngle = surfaceOf({{0, 0, 0}, {1, 0, 0}, {0, 0, 1}});
const Mesh kBottomless = joined(sleeve(rectangle(0.8, 0.8), 0, 0.8), moved(kSheet, {0, 0, 0.8}));

Mesh withFacesTurned(Mesh mesh, std::initializer_list<int> faces) {
  for (const int face : faces) std::swap(mesh.triangles[face][0], mesh.triangles[face][1]);
  return mesh;
}

Mesh without(Mesh mesh, int face) {
  mesh.triangles.erase(mesh.triangles.begin() + face);
  return mesh;
}

/// Expects a verdict in every form that must not change it. `length` is the depth or the gap.
void expectVerdict(const Mesh& a, const Mesh& b, std::string_view kind, double length = 0,
                   const Query& query = kMillimetre) {
  const auto check = [&](const char* form, const Mesh& first, const Mesh& second) {
    SCOPED_TRACE(form);
    const auto row = judged(first, second, query);
    EXPECT_EQ(kindOf(row), kind);
    if (row) {
      EXPECT_NEAR(row->depth + row->gap, length, accuracyOf(length));
      EXPECT_NEAR(distance(row->point, row->opposite), row->depth + row->gap, 1e-8);
    }
  };
  check("plain", a, b);
  check("swapped", b, a);
  check("subdivided", subdivided(subdivided(a)), subdivided(b));
  Random random(1);
  for (int i = 0; i < caseCount(4); ++i) {
    const Placement placement = random.placement(i % 2 == 0 ? 10 : 5e6);
    check("turned", placed(a, placement), placed(i % 4 < 2 ? b : subdivided(b), placement));
  }
}

TEST(Apart, PartsFurtherThanTheTolerance) { expectVerdict(kCrate, moved(kCrate, {802_mm, 0, 0}), "none"); }

TEST(Apart, SlantedBarsWhoseBoxesOverlap) {
  expectVerdict(turned(kBar, kY, 40), moved(turned(kBar, kY, 40), {0.05, 0, 0}), "none");
}

TEST(Apart, BarAlongTheInsideOfADuct) { expectVerdict(kDuct, kBar, "none"); }

TEST(Apart, PartInACavity) {
  const Mesh safe = joined(kCrate, insideOut(box(Vec3(0.1), Vec3(0.7))));
  expectVerdict(safe, box(Vec3(0.3), Vec3(0.5)), "none");
  expectVerdict(insideOut(safe), box(Vec3(0.3), Vec3(0.5)), "none");
}

TEST(Touch, FacesEdgesAndCornersThatMeet) {
  for (const Vec3& by : {Vec3(0.8, 0, 0), Vec3(0.8, 0.3, 0.1), Vec3(0.8, 0.8, 0.2), Vec3(0.8)}) {
    expectVerdict(kCrate, moved(kCrate, by), "touch");
  }
}

TEST(Touch, GapsAndOverlapsUpToExactlyTheTolerance) {
  for (const double gap : {-1_mm, -0.4_mm, 0.6_mm, 1_mm}) {
    expectVerdict(kCrate, moved(kCrate, {0.8 + gap, 0.3, 0.1}), "touch");
  }
}

TEST(Touch, AtAToleranceOfZero) {
  expectVerdict(kAngle, moved(surfaceOf({{1, 0, 1}}), {0, 0.3, 0}), "touch", 0, {.tolerance = 0});
}

TEST(Touch, BlockSunkALittleIntoTheCornerOfAnAngle) {
  expectVerdict(kAngle, box({0.9994, 0.2, 0.9994}, {1.5, 1.4, 1.5}), "touch");
}

TEST(Touch, ShaftInABoreWithOtherFacets) {
  expectVerdict(tube(circle(0.08, 40), circle(0.03, 40), 0, 0.05), prism(circle(0.03, 28, 0.1), -0.1, 0.2), "touch");
}

TEST(Touch, ShimThatExactlyFillsANarrowSlot) {
  const Mesh slotted = tube(rectangle(0.3, 0.3), rectangle(0.1, 1.5_mm), 0, 0.1);
  expectVerdict(slotted, prism(rectangle(0.08, 1.5_mm), -0.05, 0.2), "touch");
  expectVerdict(slotted, moved(prism(rectangle(0.08, 1.2_mm), -0.05, 0.2), {0, 0.5_mm, 0}), "touch");
}

TEST(Touch, PartThatExactlyFillsACavity) {
  expectVerdict(joined(kCrate, insideOut(box(Vec3(0.1), Vec3(0.7)))), box(Vec3(0.1), Vec3(0.7)), "touch");
}

TEST(Touch, BottomlessBoxStandingOnAFloor) {
  expectVerdict(kFloor, kBottomless, "touch");
  expectVerdict(kFloor, moved(kBottomless, {0, 0, -0.5_mm}), "touch");
  expectVerdict(kAngle, moved(kBottomless, {1.5, 0.5, 1 - 0.5_mm}), "touch");
}

TEST(Touch, SheetsThatLieOrStandOnEachOther) {
  expectVerdict(kSheet, moved(kSheet, {0.3, 0.1, 0}), "touch");
  for (const double z : {0.4, -0.4, 0.3993, -0.3993})
    expectVerdict(kSheet, moved(kStandingSheet, {0.1, 0, z}), "touch");
}

TEST(Touch, LinesOnAFaceAndOnEachOther) {
  expectVerdict(kFloor, line({-1, 0.2, 0}, {4, 0.5, 0}), "touch");
  expectVerdict(kFloor, line({0.5, 0.2, 0}, {0.6, 0.2, 1}), "touch");
  expectVerdict(line(-kX, kX), line(-kY, kY), "touch");
}

TEST(Hard, OverlapJustOverTheTolerance) { expectVerdict(kCrate, moved(kCrate, {798.9_mm, 0.3, 0.1}), "hard", 1.1_mm); }

TEST(Hard, WallsInLineOverlapByTheirSharedLength) {
  expectVerdict(kWall, moved(kWall, {3.96, 0, 0}), "hard", 40_mm);
  expectVerdict(kWall, moved(kWall, {3.96, 2_mm, 4_mm}), "hard", 40_mm);
}

TEST(Hard, FlushCornerOfTwoWalls) { expectVerdict(kWall, box({0, 0, 0}, {0.24, 3, 2.7}), "hard", 120_mm); }

TEST(Hard, BarThroughTheMiddleOfOneFace) { expectVerdict(kFloor, moved(kBar, {1.3, -0.7, 0}), "hard", 130_mm); }

TEST(Hard, BarThroughAFoilIsAsDeepAsTheBarIsThick) {
  expectVerdict(box({-1, -1, 0}, {1, 1, 0.2_mm}), kBar, "hard", 12_mm * std::cos(std::numbers::pi / 12));
}

TEST(Hard, BlockInTheInnerCornerIsMeasuredToTheCornersEdge) {
  expectVerdict(kAngle, box({0.97, 0.3, 0.96}, {1.5, 0.6, 1.5}), "hard", 50_mm);
}

TEST(Hard, SheetsAndLinesThroughASolid) {
  expectVerdict(kFloor, kStandingSheet, "hard", 130_mm);
  expectVerdict(kFloor, line({0.2, 0.1, -1}, {0.9, 0.3, 1}), "hard", 130_mm);
}

TEST(Hard, OneOfTwoLumpsBuried) {
  expectVerdict(kCrate, joined(box({0.05, 0.35, 0.35}, {0.15, 0.45, 0.45}), moved(kCrate, {2, 0, 0})), "hard", 150_mm);
}

TEST(Hard, BlockThatCoversACavity) {
  expectVerdict(joined(kCrate, insideOut(box(Vec3(0.39), Vec3(0.41)))), box(Vec3(0.38), Vec3(0.42)), "hard",
                std::sqrt(3) * 10_mm);
}

TEST(DirtyMesh, GetsTheVerdictOfTheCleanOne) {
  const Mesh sliver{.vertices = {{0, 0, 0}, {2, 0, 0}, {4, 0, 0}}, .triangles = {{0, 1, 2}}};
  const Mesh twoHalves = joined(box({0, 0, 0}, {3, 0.24, 2.7}), box({3, 0, 0}, {4, 0.24, 2.7}));
  for (const Mesh& wall :
       {without(kWall, 9), insideOut(kWall), withFacesTurned(kWall, {0, 3, 8}), cracked(kWall, 0.01_mm),
        joined(kWall, insideOut(kWall)), joined(kWall, kWall), joined(kWall, sliver), twoHalves}) {
    expectVerdict(wall, kSocket, "hard", 45_mm);
    expectVerdict(wall, moved(kSocket, {0, -45_mm, 0}), "touch");
    expectVerdict(wall, box({1, 0.02, 1}, {1.1, 0.06, 1.1}), "contained", 60_mm);
  }
}

TEST(DirtyMesh, InnerFacesCountAsSurface) {
  const Mesh layers = joined(box({0, 0, 0}, {4, 0.02, 2.7}), box({0, 0.02, 0}, {4, 0.24, 2.7}));
  expectVerdict(layers, box({1, 5_mm, 1}, {1.2, 45_mm, 1.2}), "contained", 25_mm);
}

TEST(DirtyMesh, UncappedPipeHasAnInside) {
  const Mesh pipe = sleeve(circle(20_mm, 12), -15, 15);
  const double bore = 20_mm * std::cos(std::numbers::pi / 12);
  expectVerdict(pipe, line({0, 0, -20}, {0, 0, 20}), "hard", bore);
  expectVerdict(pipe, line({0, 0, 14}, {0, 0, 30}), "hard", bore);
  expectVerdict(pipe, line({0, 0, 15.01}, {0, 0, 30}), "none");
}

TEST(DirtyMesh, TroughWithALongFreeEdgeHasAnInsideUpToItsRim) {
  Mesh trough = sleeve(rectangle(0.4, 0.4), -3, 3);
  trough.triangles.resize(6);
  for (int i = 0; i < 4; ++i) trough = subdivided(trough);
  expectVerdict(trough, line({0.1, 0, -1}, {0.1, 0, 1}), "contained", 200_mm);
  expectVerdict(trough, line({0.21, 0, -1}, {0.21, 0, 1}), "none");
}

TEST(Crossing, ThinDucts) { expectVerdict(kDuct, moved(turned(kDuct, kY, 90), {0, 0.1, 0}), "crossing"); }

TEST(Crossing, SheetsAtAnyAngle) {
  for (const double degrees : {90, 30, 3})
    expectVerdict(kSheet, moved(turned(kSheet, kX, degrees), {0.1, 0.03, 0}), "crossing");
}

TEST(Crossing, SheetsWhoseCutRunsAlongTheirMeshEdges) {
  expectVerdict(subdivided(kSheet), subdivided(kStandingSheet), "crossing");
  expectVerdict(subdivided(kSheet), subdivided(turned(kSheet, kX, 4)), "crossing");
}

TEST(Crossing, SheetsWithTrianglesFinerThanTheTolerance) {
  const auto fine = [](const Mesh& mesh) { return subdivided(subdivided(subdivided(mesh))); };
  expectVerdict(fine(kSheet), moved(fine(kStandingSheet), {0.11, 0.01, 0.12}), "crossing", 0, {.tolerance = 80_mm});
  expectVerdict(fine(kSheet), moved(fine(kStandingSheet), {0.11, 0.01, 0.33}), "touch", 0, {.tolerance = 80_mm});
}

TEST(Crossing, LineThroughASheet) {
  expectVerdict(kSheet, line({0.2, -0.1, -1}, {0.2, -0.1, 1}), "crossing");
  expectVerdict(kSheet, line(-kZ, kZ), "crossing");
}

TEST(Contained, PartThatMeetsNoFace) {
  expectVerdict(kCrate, box({0.05, 0.35, 0.35}, {0.15, 0.45, 0.45}), "contained", 150_mm);
  expectVerdict(kCrate, line({0.1, 0.4, 0.4}, {0.2, 0.4, 0.4}), "contained", 200_mm);
}

TEST(Contained, SleeveFlushWithBothFacesOfAFloor) {
  expectVerdict(kFloor, prism(circle(0.05, 10), -0.26, 0), "contained", 130_mm);
}

TEST(Duplicate, CopiesHoweverMeshedOrNudged) {
  for (const Mesh& part : {kWall, kDuct, kSheet, kAngle, line(kX, kY)}) {
    expectVerdict(part, part, "duplicate");
    expectVerdict(part, moved(subdivided(part), {0.4_mm, -0.3_mm, 0.2_mm}), "duplicate");
  }
}

TEST(Duplicate, PartsThatShareALump) {
  for (const Mesh& lump : {kCrate, kDuct}) {
    expectVerdict(joined(lump, moved(lump, {2, 0, 0})), joined(lump, moved(lump, {0, 2, 0})), "duplicate");
  }
  expectVerdict(joined(kCrate, moved(kCrate, {0.8, 0, 0})), kCrate, "duplicate");
}

TEST(Clearance, IsReportedOnlyBelowTheRequiredGap) {
  const Query query{.tolerance = 1_mm, .clearance = 60_mm};
  expectVerdict(kCrate, moved(kCrate, {0.83, 0.84, 0.2}), "clearance", 50_mm, query);
  expectVerdict(kCrate, moved(kCrate, {0.86, 0.2, 0.2}), "none", 0, query);
  expectVerdict(kCrate, moved(kCrate, Vec3(0.84)), "none", 0, query);
  expectVerdict(kWall, kSocket, "hard", 45_mm, query);
}

TEST(Contact, CoversMeetingAndNestingAndNothingElse) {
  const Query query{.tolerance = 0, .contactOnly = true};
  expectVerdict(kCrate, moved(kCrate, {0.8, 0.1, 0}), "contact", 0, query);
  expectVerdict(kCrate, box(Vec3(0.3), Vec3(0.5)), "contact", 0, query);
  expectVerdict(kCrate, moved(kCrate, {800.1_mm, 0.1, 0}), "none", 0, query);
}

TEST(DefaultTolerance, FollowsTheCoarserModel) {
  EXPECT_EQ(defaultTolerance({}, {}), 0.05_mm);
  EXPECT_EQ(defaultTolerance({}, {.source = Source::Ifc}), 1_mm);
  EXPECT_EQ(defaultTolerance({.source = Source::Step, .meshingError = 0.2_mm}, {}), 0.2_mm);
  EXPECT_EQ(defaultTolerance({}, {.rounding = 0.3_mm}), 0.3_mm);
}

}  // namespace
}  // namespace clashpoint
