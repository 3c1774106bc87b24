#include "tests/review/site.h"

namespace clashpoint {
namespace {

std::string_view reason(const Site& site, std::string_view a, std::string_view b) {
  return site.review.reasonOf(site.row(a, b));
}

TEST(Rules, SetAsideOnlyWhatTheFileTiesTogether) {
  Export house("house.ifc");
  house.open("Level", "IfcBuildingStorey");
  house.cube("Wall A", 0, 0, "IfcWall").cube("Wall B", 0.9, 0, "IfcWall").cube("Wall C", 1.8, 0, "IfcWall");
  house.cube("Own door", 0, 0.9, "IfcDoor").cube("Other door", 2, -0.9, "IfcDoor");
  house.cube("Pipe", 10, 0, "IfcPipeSegment").cube("Elbow", 10.9, 0, "IfcPipeFitting");
  house.open("Stair", "IfcStair").cube("Flight", 20, 0, "IfcStairFlight").cube("Rail", 20.9, 0, "IfcRailing").close();
  house.relate(Relation::Kind::Joins, "Wall B", "Wall A").relate(Relation::Kind::Fills, "Own door", "Wall A");
  house.relate(Relation::Kind::Fills, "Other door", "Wall A").relate(Relation::Kind::Connected, "Pipe", "Elbow");
  const Site site(house);
  EXPECT_EQ(reason(site, "Wall A", "Wall B"), "Joined walls");
  EXPECT_EQ(reason(site, "Wall A", "Own door"), "Door or window in its own opening");
  EXPECT_EQ(reason(site, "Pipe", "Elbow"), "Connected fittings");
  EXPECT_EQ(reason(site, "Flight", "Rail"), "Pieces of one element");
  EXPECT_TRUE(site.row("Wall B", "Wall C").open());
  EXPECT_TRUE(site.row("Wall B", "Own door").open());
  EXPECT_TRUE(site.row("Wall C", "Other door").open());
  const Tally totals = tally(site.review.plan(), site.rows);
  EXPECT_EQ(totals.open, 3);
  EXPECT_THAT(totals.byRule, testing::ElementsAre(1, 1, 1, 1));
}

TEST(Rules, HoldForTheLayersOfAWall) {
  Export house("house.ifc");
  house.open("Wall", "IfcWall")
      .cube("Leaf", 0, 0, "IfcBuildingElementPart")
      .close()
      .cube("Window", 0.5, 0, "IfcWindow");
  EXPECT_TRUE(Site(house.relate(Relation::Kind::Fills, "Window", "Wall")).row("Leaf", "Window").setAside());
}

TEST(Rules, LeaveADuplicateOpen) {
  Export house("house.ifc");
  house.cube("Wall", 0, 0, "IfcWall").cube("Copy", 0, 0, "IfcWall").relate(Relation::Kind::Joins, "Wall", "Copy");
  EXPECT_TRUE(Site(house).row("Wall", "Copy").open());
}

TEST(Rules, AnAssemblyIsNoElement) {
  EXPECT_TRUE(Site(Export("a.step", Source::Step).open("Pump").cube("A", 0).cube("B", 0.5)).row("A", "B").open());
}

TEST(Rules, UsersAddTheirOwn) {
  Site site;
  site.put(Export("a.glb", Source::Mesh).open("Frame").cube("A", 0).cube("B", 0.8).close().cube("C", 1.6));
  site.put(Export("b.glb", Source::Mesh).cube("Sleeve", -0.8).cube("Duct", 2.4));
  site.project.rules = {{.kind = Rule::Kind::SameParent},
                        {.kind = Rule::Kind::SameModel},
                        {.name = "Sleeves", .a = parseSelector("name = Sleeve"), .b = parseSelector("model = a.glb")}};
  site.look();
  EXPECT_EQ(reason(site, "A", "B"), "Same parent");
  EXPECT_EQ(reason(site, "B", "C"), "Same model");
  EXPECT_EQ(reason(site, "A", "Sleeve"), "Sleeves");
  EXPECT_EQ(modelMatrix(site.index.scene(), site.rows), (Matrix{{0, 1}, {1, 0}}));

  for (Rule& rule : site.project.rules) rule.enabled = false;
  site.look();
  EXPECT_EQ(modelMatrix(site.index.scene(), site.rows), (Matrix{{2, 2}, {2, 0}}));
  EXPECT_TRUE(isBetween(site.index.scene(), site.row("C", "Duct"), 1, 0));
  EXPECT_FALSE(isBetween(site.index.scene(), site.row("C", "B"), 1, 0));
}

}  // namespace
}  // namespace clashpoint
