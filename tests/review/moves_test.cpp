#include <fmt/core.h>

#include <numbers>
#include <random>

#include "core/clash/live_session.h"
#include "core/report/points_csv.h"
#include "core/review/project_file.h"
#include "tests/review/site.h"

namespace clashpoint {
namespace {

using testing::HasSubstr;

Export corridor() { return Export("corridor.ifc").cube("Beam", 0).cube("Pipe", 0.97).cube("Wall", 3); }

TEST(TrialMoves, ClearAClashWithoutResolvingIt) {
  Site site(corridor());
  for (const double shift : {30_mm, 500_mm}) {
    site.move("Pipe", Placement::shift({shift, 0, 0}));
    EXPECT_EQ(site.run().fixed, 0);
    const Row& row = site.row("Beam", "Pipe");
    EXPECT_EQ(row.presence, Presence::ClearedByMove);
    EXPECT_EQ(row.status, Status::Active);
    EXPECT_NEAR(row.depth, 30_mm, 0.32_mm);
    EXPECT_TRUE(row.open());
    EXPECT_FALSE(row.live());
  }
}

TEST(TrialMoves, LeaveNoTraceOfTheClashesThatTheyMake) {
  Site site(corridor());
  site.move("Pipe", Placement::shift({1.5, 0, 0}));
  EXPECT_EQ(site.run().fresh, 0);
  EXPECT_EQ(site.row("Pipe", "Wall").presence, Presence::MadeByMove);
  site.edit("Pipe", "Wall", {.assignee = "Services"});
  site.move("Pipe", {});
  EXPECT_EQ(site.run().fixed, 0);
  EXPECT_EQ(site.rows.size(), 1);
  EXPECT_FALSE(site.project.moves);
}

TEST(TrialMoves, OfAModelThatIsNotLoadedAreKept) {
  Site site(corridor());
  site.move("Pipe", Placement::shift({0, 2, 0}));
  site.project.models[0].loaded = nullptr;
  site.put(Export("other.ifc").cube("Crate", 9)).look().move("Crate", Placement::shift({1, 0, 0}));
  EXPECT_EQ(sceneOf(site.put(corridor()).project).moves().size(), 2);
}

TEST(TrialMoves, OfASkippedPartAreKept) {
  Site site(corridor());
  site.move("Pipe", Placement::shift({0, 2, 0}));
  Export lacking = Export("corridor.ifc").cube("Beam", 0).cube("Wall", 3);
  lacking.model.skipped.push_back({"Pipe", "Pipe", "It could not be meshed."});
  site.put(lacking).look().move("Wall", Placement::shift({1, 0, 0}));
  EXPECT_EQ(sceneOf(site.put(corridor()).project).moves().size(), 2);
}

TEST(TrialMoves, AClashThatOneMadeIsOpenOnceAnExportHasIt) {
  Site site(corridor());
  site.move("Pipe", Placement::shift({1.5, 0, 0}));
  site.edit("Pipe", "Wall", {.status = Status::Resolved});
  site.move("Pipe", {});
  site.put(Export("corridor.ifc").cube("Beam", 0).cube("Pipe", 2.47).cube("Wall", 3)).run();
  EXPECT_TRUE(site.row("Pipe", "Wall").open());
}

TEST(RemovedParts, APartialExportCostsNoApproval) {
  Site site(corridor());
  site.edit("Beam", "Pipe", {.status = Status::Approved});
  EXPECT_EQ(site.put(Export("corridor.ifc").cube("Beam", 0).cube("Wall", 3)).run().partRemoved, 1);
  site.project.ledger = parseProject(projectText(site.project, "/p.clashpoint"), "/p.clashpoint").ledger;

  Site deeper = site;
  deeper.put(Export("corridor.ifc").cube("Beam", 0).cube("Pipe", 0.9)).run();
  EXPECT_EQ(deeper.row("Beam", "Pipe").status, Status::Active);
  site.put(corridor()).run();
  EXPECT_EQ(site.row("Beam", "Pipe").status, Status::Approved);
}

TEST(TrialMoves, AreInEveryTextReport) {
  Site site(corridor());
  site.move("Pipe", Placement::shift({0, 2, 0}) * Placement::turn({0, 0, 1}, std::numbers::pi / 2, {1.47, 0.5, 0.5}));
  for (const char* extension : {".csv", ".html"}) {
    EXPECT_THAT(site.report(extension), HasSubstr("Pipe in corridor.ifc: Y 2000 mm, turned 90° about (0, 0, 1)"));
    EXPECT_THAT(site.report(extension), HasSubstr("cleared by a trial move"));
  }
  EXPECT_THAT(site.report(".json"), HasSubstr(R"({"shift": [0, 2, 0], "axis": [0, 0, 1], "degrees": 90, "parts": [{)"));
  EXPECT_THAT(site.report(".json"), HasSubstr(R"("open": true, "presence": "cleared_by_move")"));
}

TEST(TrialMoves, RowsKeptInStepWithADragEqualAFreshList) {
  const auto yard = [](double last) {
    Export model("yard.ifc");
    for (int i = 0; i < 12; ++i) model.cube(fmt::format("Block {}", i), i % 4 * 0.75, std::floor(i / 4.0));
    return model.cube("Last", last);
  };
  Site site(yard(-0.5));
  site.edit("Block 0", "Block 1", {.status = Status::Approved});
  ASSERT_EQ(site.put(yard(-2)).run().fixed, 1);
  LiveSession session(site.index, site.review.plan().queries());
  const auto byId = [](const std::vector<Row>& rows) {
    std::map<ClashId, Row> keyed;
    for (const Row& row : rows) EXPECT_TRUE(keyed.emplace(row.id, row).second);
    return keyed;
  };
  std::map<ClashId, Row> list = byId(site.rows);
  std::mt19937 random(4);
  for (int step = 0; step < 200; ++step) {
    const Vec3 shift = Vec3(random() % 17, random() % 5, 0) * 0.25 - Vec3(2, 0.5, 0);
    const auto [before, after] = session.move(
        std::array{PartMove{static_cast<PartId>(random() % 13), Placement::shift(shift)}}, Effort::Measure);
    for (const Clash& clash : before) {
      list.erase(site.review.plan().idOf(clash));
      if (const std::optional<Row> left = site.review.rowOnceGone(clash)) list[left->id] = *left;
    }
    for (const Clash& clash : after) list[site.review.plan().idOf(clash)] = site.review.row(clash);
    ASSERT_EQ(list, byId(site.review.rows(session.clashes()))) << step;
  }
  EXPECT_EQ(withoutMoves(session.index(), session.queries(), session.clashes()), site.review.unmoved());
}

TEST(PickedPoints, ExportWhereTheyAre) {
  const Site site(corridor());
  const std::array points{
      placed({"=Top", site.part("Wall"), {3.5, 0.5, 1}, {0, 0, 1}}, Placement::turn({1, 0, 0}, std::numbers::pi / 2))};
  const Folder folder;
  writePointsCsv(site.index.scene(), points, folder / "points.csv");
  EXPECT_THAT(contentOf(folder / "points.csv"),
              testing::EndsWith("\r\n'=Top,3.5,-1,0.5,0,-1,0,corridor.ifc,Wall,Wall\r\n"));
}

}  // namespace
}  // namespace clashpoint
