#include <random>

#include "core/review/selection.h"
#include "tests/review/site.h"

namespace clashpoint {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Site building() {
  Export house("house.ifc");
  house.open("Ground floor", "IfcBuildingStorey").cube("Wall 1", 0, 0, "IfcWallStandardCase");
  house.open("Wall 2", "IfcWall").cube("Brick leaf", 2, 0, "IfcBuildingElementPart").close().close();
  house.open("First floor", "IfcBuildingStorey").cube("Beam*", 4, 0, "IfcBeam").cube("风管", 6, 0, "IfcDuctSegment");
  house.model.systems.push_back({"Supply air", {house.node("风管")}});
  house.model.propertySets.push_back({"Pset_WallCommon", {{"FireRating", "60"}}});
  house.model.nodes[house.node("Wall 2")].propertySets = {0};
  Site site;
  site.put(house).put(Export("pump.step", Source::Step).open("Pump").cube("Shaft", 0.5)).look();
  return site;
}

std::vector<std::string> select(std::string_view text) {
  const Site site = building();
  const PartSet parts = selectParts(site.project, parseSelector(text));
  std::vector<std::string> names;
  for (PartId part = 0; part < parts.size(); ++part) {
    if (parts[part]) names.push_back(site.index.scene().nodeOf(part).name);
  }
  return names;
}

TEST(Selector, ClassTakesInSubclassesAndPieces) {
  EXPECT_THAT(select("class = IfcWall"), ElementsAre("Wall 1", "Brick leaf"));
  EXPECT_THAT(select("CLASS=ifcflowsegment"), ElementsAre("风管"));
  EXPECT_THAT(select("class = IfcBuiltElement"), ElementsAre("Wall 1", "Brick leaf", "Beam*"));
  EXPECT_THAT(select("class = IfcBuildingStorey"), IsEmpty());
}

TEST(Selector, ChoosesByEachField) {
  EXPECT_THAT(select("model = *.step"), ElementsAre("Shaft"));
  EXPECT_THAT(select("subtree = Pump"), ElementsAre("Shaft"));
  EXPECT_THAT(select("storey = \"first floor\""), ElementsAre("Beam*", "风管"));
  EXPECT_THAT(select("system = Supply*"), ElementsAre("风管"));
  EXPECT_THAT(select("name = ??"), ElementsAre("风管"));
  EXPECT_THAT(select("property FireRating = 30, 60"), ElementsAre("Brick leaf"));
  EXPECT_THAT(select("property Pset_WallCommon.FireRating = *"), ElementsAre("Brick leaf"));
  EXPECT_THAT(select("property Other.FireRating = *"), IsEmpty());
}

TEST(Selector, CombinesConditions) {
  EXPECT_THAT(select("model = house.ifc and class != IfcWall, IfcBeam"), ElementsAre("风管"));
  EXPECT_THAT(select("name = Shaft or class = IfcBeam"), ElementsAre("Beam*", "Shaft"));
  EXPECT_EQ(select(" all ").size(), 5);
}

TEST(Selector, OffersTheValuesThatTheModelsHave) {
  const Project project = building().project;
  using enum Condition::Field;
  EXPECT_THAT(choicesFor(project, Storey), ElementsAre("First floor", "Ground floor"));
  EXPECT_THAT(choicesFor(project, Class), testing::IsSupersetOf({"IfcWall", "IfcFlowSegment"}));
  EXPECT_THAT(choicesFor(project, Property), ElementsAre("Pset_WallCommon.FireRating"));
  EXPECT_THAT(choicesFor(project, Property, "FireRating"), ElementsAre("60"));
}

TEST(Selector, SaysWhereTextIsWrong) {
  const auto error = [](std::string_view text) { return errorOf([&] { parseSelector(text); }); };
  EXPECT_THAT(error("colour = red"), HasSubstr("at 'colour = red': expected one of model"));
  EXPECT_THAT(error("storey = Level 1"), HasSubstr("double quotes"));
  EXPECT_THAT(error("name = a and name = b or name = c"), HasSubstr("do not mix"));
  EXPECT_THAT(error("name = \"a"), HasSubstr("closing quote"));
  EXPECT_THAT(error(""), HasSubstr("its end"));
}

std::string randomText(std::mt19937& random, std::string_view letters) {
  std::string text(random() % 7, ' ');
  for (char& letter : text) letter = letters[random() % letters.size()];
  return text;
}

TEST(Selector, AnySelectorSurvivesAsText) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    Selector selector;
    for (unsigned left = random() % 4; left > 0; --left) {
      Condition condition{.field = static_cast<Condition::Field>(random() % 7), .negated = random() % 2 == 0};
      if (condition.field == Condition::Field::Property) condition.property = randomText(random, "or \"=");
      condition.patterns.resize(1 + random() % 3);
      for (std::string& pattern : condition.patterns) pattern = randomText(random, "andor ,\"=!*\\\n");
      selector.conditions.push_back(condition);
    }
    selector.any = selector.conditions.size() > 1 && random() % 2 == 0;
    ASSERT_EQ(parseSelector(toText(selector)), selector) << toText(selector);
  }
}

bool matchesByTryingAll(std::string_view pattern, std::string_view text) {
  if (pattern.empty()) return text.empty();
  if (pattern[0] == '*' && matchesByTryingAll(pattern.substr(1), text)) return true;
  if (text.empty() || (pattern[0] != '*' && pattern[0] != '?' && pattern[0] != text[0])) return false;
  return matchesByTryingAll(pattern.substr(pattern[0] == '*' ? 0 : 1), text.substr(1));
}

TEST(Selector, PatternsAgreeWithBruteForce) {
  std::mt19937 random(2);
  for (int trial = 0; trial < 20000; ++trial) {
    const std::string pattern = randomText(random, "ab*?");
    const std::string text = randomText(random, "ab");
    ASSERT_EQ(matchesPattern(pattern, text), matchesByTryingAll(pattern, text)) << pattern << " on " << text;
    const std::string one = randomText(random, "a*?\\");
    ASSERT_TRUE(matchesPattern(literalPattern(one), one)) << one;
    ASSERT_EQ(matchesPattern(literalPattern(one), text), one == text) << one << " on " << text;
  }
}

TEST(Tests, SideAComesFromSetA) {
  Site site = building();
  site.project.tests[0].a = parseSelector("model = pump.step");
  site.project.tests[0].b = parseSelector("class = IfcWall");
  site.look();
  ASSERT_EQ(site.rows.size(), 1);
  EXPECT_EQ(site.review.part(site.rows[0], Side::A).name, "Shaft");
  EXPECT_EQ(site.review.part(site.rows[0], Side::B).storey, "Ground floor");
}

TEST(Tests, ASetThatMatchesNothingDoesNotPass) {
  Site site = building();
  site.project.tests[0].b = parseSelector("class = IfcPipeSegment");
  site.look();
  EXPECT_THAT(site.rows, IsEmpty());
  EXPECT_THAT(site.review.plan().problems(),
              ElementsAre(HasSubstr("Set B of the test \"Everything\" matches no part")));
  EXPECT_FALSE(Report(site.review, site.index, site.rows).passes());
}

TEST(Tests, EachHasItsOwnRowForAPair) {
  Site site = building();
  site.project.addTest("Lax").tolerance = 0.6;
  site.look();
  ASSERT_EQ(site.rows.size(), 3);
  EXPECT_TRUE(site.rows[0].open());
  EXPECT_NE(site.rows[0].id, site.rows[1].id);
  EXPECT_EQ(toleranceText(site.review.plan(), 0), "0.05 mm to 1 mm");
  EXPECT_EQ(toleranceText(site.review.plan(), 1), "600 mm");
}

}  // namespace
}  // namespace clashpoint
