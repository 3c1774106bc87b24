#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/clash/live_session.h"
#include "tests/core/judging.h"
#include "tests/core/oracle.h"

namespace clashpoint {
namespace {

using namespace shapes;

std::vector<Mesh> heap(int count, double half) {
  Random random(count);
  std::vector<Mesh> meshes;
  for (int i = 0; i < count; ++i) {
    const Mesh shape = i % 3 == 0 ? random.hollowOrKnobbly() : random.convex();
    meshes.push_back(placed(shape, random.placement(half)));
  }
  return meshes;
}

std::vector<std::pair<PartId, PartId>> pairsOf(const std::vector<Clash>& rows) {
  std::vector<std::pair<PartId, PartId>> pairs;
  pairs.reserve(rows.size());
  for (const Clash& row : rows) pairs.emplace_back(row.a, row.b);
  return pairs;
}

TEST(Detect, FindsThePairsThatBruteForceFinds) {
  std::vector<Mesh> meshes = heap(40, 1.5);
  meshes.push_back(box(Vec3(-1.2), Vec3(1.2)));
  const auto inside = [](const Mesh& a, const Mesh& b) { return oracle::windingNumber(b, a.vertices[0]) > 0.5; };
  std::vector<std::pair<PartId, PartId>> expected;
  for (PartId a = 0; a < meshes.size(); ++a) {
    for (PartId b = a + 1; b < meshes.size(); ++b) {
      if (!meet(bounds(meshes[a]).grown(5_mm), bounds(meshes[b]))) continue;
      if (inside(meshes[a], meshes[b]) || inside(meshes[b], meshes[a]) ||
          oracle::surfaceGap(meshes[a], meshes[b]) <= 5_mm) {
        expected.emplace_back(a, b);
      }
    }
  }
  const SceneIndex index(sceneOf(meshes));
  EXPECT_GT(expected.size(), 50U);
  EXPECT_EQ(pairsOf(rowsOf(index, {.tolerance = 5_mm, .contactOnly = true})), expected);
  EXPECT_EQ(pairsOf(rowsOf(index, {.tolerance = 5_mm})), expected);
}

TEST(Detect, GivesIdenticalRowsAtAnyThreadCount) {
  std::vector<Mesh> meshes = heap(400, 4);
  for (int i = 0; i < 5; ++i) meshes[1] = subdivided(meshes[1]);  // large enough to be indexed on several threads
  const Scene scene = sceneOf(meshes);
  const Query query{.tolerance = 1_mm, .clearance = 50_mm};
  setThreadLimit(1);
  const std::vector<Clash> alone = rowsOf(SceneIndex(scene), query);
  setThreadLimit(0);
  EXPECT_GT(alone.size(), 200U);
  EXPECT_EQ(rowsOf(SceneIndex(scene), query), alone);
}

TEST(Detect, TakesSideAFromSetA) {
  const Mesh cube = box(Vec3(0), Vec3(1));
  const SceneIndex index(sceneOf({cube, moved(cube, Vec3(0.1)), moved(cube, Vec3(0.2))}));
  const std::vector<Clash> rows = rowsOf(index, {.a = {false, true, true}, .b = {true, true, false}});
  EXPECT_EQ(pairsOf(rows), (std::vector<std::pair<PartId, PartId>>{{1, 0}, {2, 0}, {2, 1}}));
}

TEST(Detect, PassesOverEmptyScenesAndParts) {
  EXPECT_TRUE(rowsOf(SceneIndex()).empty());
  EXPECT_TRUE(rowsOf(SceneIndex(sceneOf({Mesh{}, box(Vec3(-1), Vec3(1)), Mesh{}}))).empty());
}

TEST(Detect, FindsClashesInModelsThatLieContinentsApart) {
  const Mesh cube = box(Vec3(0), Vec3(0.01));
  const Vec3 far{4e5, 6e6, 0};
  const SceneIndex index(sceneOf({cube, moved(cube, {0.007, 0, 0}), moved(cube, far), moved(cube, far + 0.007)}));
  EXPECT_EQ(pairsOf(rowsOf(index)), (std::vector<std::pair<PartId, PartId>>{{0, 1}, {2, 3}}));
}

TEST(SceneIndex, BoundsAreTightAroundTurnedParts) {
  Random random(3);
  Mesh mesh = random.hollowOrKnobbly();
  for (int i = 0; i < 4; ++i, mesh = subdivided(mesh)) {
    const Placement move = random.placement(5);
    SceneIndex index(sceneOf({mesh}));
    index.move({{{0, move}}});
    expectNear(index.bounds(0).low, bounds(placed(mesh, move)).low, 1e-9);
    expectNear(index.bounds(0).high, bounds(placed(mesh, move)).high, 1e-9);
  }
}

TEST(LiveSession, AlwaysEqualsAFullRun) {
  const Scene start = sceneOf(heap(60, 2));
  PartSet odd(60);
  for (PartId part = 1; part < 60; part += 2) odd[part] = true;
  const std::vector<Query> queries{kMillimetre, {.a = odd, .tolerance = 5_mm, .clearance = 0.1}};
  LiveSession session(SceneIndex(start), queries);
  Random random(1);
  for (int drag = 0; drag < caseCount(25); ++drag) {
    std::vector<PartMove> moves(1 + random.below(4));
    for (PartMove& move : moves) move.part = random.below(60);
    for (const Effort effort : {Effort::KindOnly, Effort::Measure}) {
      for (PartMove& move : moves) move.move = drag % 5 == 0 ? Placement{} : random.placement(1);
      session.move(moves, effort);
      std::vector<Clash> full = detect(SceneIndex(session.index().scene()), queries);
      std::vector<Clash> live = session.clashes();
      if (effort == Effort::Measure) {
        ASSERT_EQ(live, full);
      }
      ASSERT_EQ(pairsOf(live), pairsOf(full));
      ASSERT_TRUE(std::ranges::equal(live, full, {}, &Clash::kind, &Clash::kind));
    }
  }
}

TEST(LiveSession, CarriesTheClashesOfPartsThatMoveAsOne) {
  LiveSession session(SceneIndex(sceneOf(heap(60, 2))), {kMillimetre});
  Random random(2);
  session.move({{{4, random.placement(0.2)}}}, Effort::Measure);
  std::vector<PartMove> moves(40);
  for (PartId part = 0; part < moves.size(); ++part) moves[part] = {part, session.index().scene().moveOf(part)};
  for (int step = 0; step < 5; ++step) {
    const Placement motion = random.placement(1);
    for (PartMove& each : moves) each.move = motion * each.move;
    session.move(moves, Effort::KindOnly);
    const std::vector<Clash> full = detect(SceneIndex(session.index().scene()), session.queries());
    const std::vector<Clash> live = session.clashes();
    ASSERT_EQ(pairsOf(live), pairsOf(full));
    int carried = 0;
    for (std::size_t i = 0; i < live.size(); ++i) {
      ASSERT_EQ(live[i].kind, full[i].kind);
      if (live[i].b >= moves.size() || live[i].depth == 0) continue;
      ++carried;
      EXPECT_NEAR(live[i].depth, full[i].depth, 0.02 * full[i].depth + 0.04_mm);
      EXPECT_TRUE(meet(session.index().bounds(live[i].a).grown(1_mm), Box{live[i].point, live[i].point}));
    }
    EXPECT_GT(carried, 5);
  }
}

TEST(LiveSession, StaysAsItWasWhenAMoveIsCancelled) {
  LiveSession session(SceneIndex(sceneOf(heap(20, 1))), {kMillimetre});
  const std::vector<Clash> before = session.clashes();
  std::stop_source stop;
  stop.request_stop();
  EXPECT_THROW(session.move({{{3, Placement::shift({0.3, 0, 0})}}}, Effort::Measure, {.stop = stop.get_token()}),
               Cancelled);
  EXPECT_EQ(session.clashes(), before);
  EXPECT_TRUE(session.index().scene().moves().empty());
}

}  // namespace
}  // namespace clashpoint
