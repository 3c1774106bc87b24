#include <fmt/core.h>

#include <numeric>
#include <random>
#include <set>

#include "core/review/causes.h"
#include "tests/review/site.h"

namespace clashpoint {
namespace {

using testing::ElementsAre;

/// A duct 30 mm into 12 joists, an anchor 10 mm into each of 60 posts, and a crate 200 mm into a tank.
Export floorPlan(int joists = 12) {
  Export plan("plan.ifc");
  plan.open("Upper", "IfcBuildingStorey").box("Duct", {-1, 1, 0.97}, {30, 1.5, 1.5}, "IfcDuctSegment");
  for (int i = 0; i < joists; ++i) plan.box(fmt::format("Joist J{}", i), {2 * i, 0, 0}, {2 * i + 1, 4, 1}, "IfcBeam");
  plan.close().open("Lower", "IfcBuildingStorey");
  for (int i = 0; i < 60; ++i) {
    plan.cube(fmt::format("Post {}", i), 3 * i, 10, "IfcColumn");
    plan.cube(fmt::format("Anchor:{}", 1000 + i), 3 * i + 0.99, 10, "IfcMechanicalFastener");
  }
  return plan.cube("Crate", 0, 20, "IfcFurniture").cube("Tank", 0.8, 20, "IfcTank");
}

TEST(Groups, FollowCausesWithTheWorstFirst) {
  EXPECT_THAT(Site(floorPlan()).titles(),
              ElementsAre("Crate against Tank", "Duct against 12 × Joist", "60 × Post against 60 × Anchor"));
}

TEST(Groups, UnrelatedClashesStayApart) {
  Export room("room.glb", Source::Mesh);
  room.cube("Pump", 0).cube("Wall", 0.9).cube("Tray", 5).cube("Column", 5.9).cube("Fan", 10).cube("Roof", 10.9);
  EXPECT_EQ(Site(room).groups().size(), 3);
}

TEST(Groups, NamesLoseOnlyTheirNumbering) {
  for (const char* name : {"Joist", "Joist 12", "Joist_003", "Joist12", "Joist J4", "Joist (2)", "Joist:151086:1"}) {
    EXPECT_EQ(nameStem(name), "Joist") << name;
  }
  EXPECT_EQ(nameStem("Beam:W410X60:209263"), "Beam:W410X60");
  EXPECT_EQ(nameStem("Partition (92mm Stud):144586"), "Partition (92mm Stud)");
  EXPECT_EQ(nameStem("2O2Fr$t4X7Zf8NOew3FKRH"), "");
}

TEST(Groups, CanBeByStoreyClassesPartOrDistance) {
  Site site(floorPlan());
  EXPECT_THAT(site.titles(GroupBy::Storey), ElementsAre("Lower", "Upper"));
  EXPECT_THAT(site.titles(GroupBy::Classes),
              ElementsAre("IfcFurniture against IfcTank", "IfcBeam against IfcDuctSegment",
                          "IfcColumn against IfcMechanicalFastener"));
  EXPECT_EQ(site.groups(GroupBy::Part).size(), 1 + 1 + 60);
  site.project.groupDistance = 0.5;
  EXPECT_EQ(site.groups(GroupBy::Distance).size(), 1 + 12 + 60);
  site.project.groupDistance = 500;
  EXPECT_THAT(site.titles(GroupBy::Distance), ElementsAre("Crate against Tank, and 72 nearby"));
}

TEST(Groups, MadeByHandHoldUnderEveryGroupingAndRevision) {
  Site site(floorPlan());
  site.edit("Crate", "Tank", {.group = "For Monday"});
  site.edit("Duct", "Joist J3", {.group = "For Monday"});
  site.run();
  for (const GroupBy by : {GroupBy::Cause, GroupBy::Storey}) {
    EXPECT_EQ(site.groups(by)[0].title, "For Monday");
    EXPECT_EQ(site.groups(by)[0].rows.size(), 2);
  }
  site.edit(site.groups()[0].rows, {.group = ""});
  EXPECT_EQ(site.titles()[1], "Duct against 12 × Joist");
}

TEST(Groups, TakeAStatusAndCommentAsAWhole) {
  Site site(floorPlan());
  site.edit(site.groups()[1].rows, {Status::Approved, "Structure", Comment::make("Coordinator", "Notches agreed")});
  const Group approved = site.groups().back();
  EXPECT_EQ(approved.title, "Duct against 12 × Joist");
  EXPECT_EQ(approved.status, Status::Approved);
  EXPECT_EQ(tally(site.review.plan(), site.rows).open, 61);
  const Notes notes = commonNotes(site.review, site.rows, approved.rows);
  EXPECT_EQ(notes.assignee, "Structure");
  EXPECT_THAT(notes.comments, ElementsAre(testing::Field(&Comment::text, "Notches agreed")));
}

TEST(Groups, KeepTheirIdAsMembersComeAndGo) {
  Site site(floorPlan());
  const GroupId id = site.groups()[1].id;
  site.edit(site.groups()[1].rows, {.status = Status::Approved});
  site.put(floorPlan(14)).run();
  EXPECT_EQ(site.groups()[1].id, id);
  EXPECT_EQ(site.groups()[1].open, 2);
  site.put(floorPlan(1)).run();
  EXPECT_EQ(site.groups()[2].id, id);
  EXPECT_EQ(site.groups()[2].rows.size(), 14);
}

TEST(Groups, HoldEachClashOnceWhateverTheOrderOfTheParts) {
  std::mt19937 random(3);
  std::uniform_real_distribution<double> place(0, 8);
  std::vector<glm::dvec2> corners(80);
  for (glm::dvec2& corner : corners) corner = {place(random), place(random)};
  std::vector<std::size_t> order(corners.size());
  std::iota(order.begin(), order.end(), 0);

  std::set<std::map<ClashId, GroupId>> outcomes;
  std::map<ClashId, double> depths;
  for (int trial = 0; trial < 4; ++trial) {
    std::ranges::shuffle(order, random);
    Export heap("heap.ifc");
    for (const std::size_t i : order) {
      heap.cube(fmt::format("Block {}", i), corners[i].x, corners[i].y, i % 2 == 0 ? "IfcWall" : "IfcBeam");
    }
    Site site;
    // Grouping is given the same depths each time: measured ones agree only to within their accuracy.
    for (Row& row : site.put(heap).look().rows) {
      const double first = depths.try_emplace(row.id, row.depth).first->second;
      ASSERT_NEAR(row.depth, first, 0.02 * first + 0.04_mm);
      row.depth = first;
    }
    std::map<ClashId, GroupId> outcome;
    for (const Group& group : site.groups()) {
      for (const std::uint32_t row : group.rows) ASSERT_TRUE(outcome.emplace(site.rows[row].id, group.id).second);
    }
    ASSERT_EQ(outcome.size(), tally(site.review.plan(), site.rows).clashes);
    ASSERT_GT(outcome.size(), 50);
    outcomes.insert(outcome);
  }
  EXPECT_EQ(outcomes.size(), 1);
}

}  // namespace
}  // namespace clashpoint
