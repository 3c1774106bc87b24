#include <numbers>

#include "core/load/apply_options.h"
#include "tests/review/site.h"

namespace clashpoint {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const Placement kToMap = Placement::shift({500'000, 5'400'000, 100}) * Placement::turn({0, 0, 1}, std::numbers::pi / 6);

Export onMap(Export model, const Placement& conversion = kToMap, double scale = 1) {
  model.model.mapConversion = conversion;
  model.model.mapScale = scale;
  applyMapConversion(model.model);
  return model;
}

/// In map coordinates, and silent about it.
Export surveyed(const Export& model, const Placement& conversion = kToMap) {
  Export placed = onMap(model, conversion);
  placed.model.mapConversion.reset();
  return placed;
}

Export hall() { return Export("hall.ifc").box("Slab", {0, 0, -3}, {101, 20, -2}).cube("Column", 100); }
Export ducts() { return Export("ducts.glb", Source::Mesh).cube("Duct", 100.9); }

Site siteOf(std::initializer_list<Export> models) {
  Site site;
  for (const Export& model : models) site.put(model);
  overlayModels(site.project);
  site.run();
  return site;
}

Report reportOf(const Site& site) { return {site.review, site.index, site.rows}; }

TEST(Overlay, AModelOnTheLocalGridTakesItsNeighboursMapConversionScaleAndAll) {
  const Site site = siteOf({ducts(), onMap(hall(), kToMap, 0.9996)});
  EXPECT_NEAR(site.row("Duct", "Column").depth, 0.9996 * 100_mm, 0.02_mm);
  EXPECT_LT(distance(site.row("Duct", "Column").point, kToMap * Vec3(101, 0.5, 0.5)), 1);
  EXPECT_THAT(reportOf(site).coverage.warnings, ElementsAre(HasSubstr("local grid of hall.ifc")));
}

TEST(Overlay, AModelInMapCoordinatesStays) {
  for (const Placement& conversion : {kToMap, Placement::shift({0, 0, 0.5}), Placement::turn({0, 0, 1}, 0.1)}) {
    Export services = ducts();
    services.box("Tray", {0, 0, -1.9}, {100, 20, -1.8}).box("Drain", {0, 0, -3}, {1, 1, -2.5});
    const Site site = siteOf({onMap(hall(), conversion), surveyed(services, conversion)});
    EXPECT_NEAR(site.row("Duct", "Column").depth, 100_mm, 0.02_mm);
    EXPECT_THAT(reportOf(site).coverage.warnings, IsEmpty());
  }
}

TEST(Overlay, AConversionThatOnlyTurnsToNorthIsSharedToo) {
  const Site site = siteOf({onMap(hall(), Placement::turn({0, 0, 1}, 0.05)), ducts()});
  EXPECT_NEAR(site.row("Duct", "Column").depth, 100_mm, 0.02_mm);
}

TEST(Overlay, OfTwoBuildingsAModelJoinsTheOneWhoseGridItFits) {
  const Export shed = onMap(Export("shed.ifc").cube("Shed", 0), Placement::shift({-20, 0, 0}) * kToMap);
  EXPECT_TRUE(siteOf({shed, onMap(hall()), ducts()}).row("Duct", "Column").open());
}

TEST(Overlay, ModelsThatMeetEachOtherMoveTogether) {
  const Site site = siteOf({onMap(hall()), Export("main.ifc").box("Main", {100, 5, 0}, {400, 6, 1}),
                            Export("valve.ifc").cube("Valve", 399.5, 5)});
  EXPECT_TRUE(site.row("Main", "Valve").open());
}

TEST(Overlay, IsKeptWhileItHoldsAndUndoneWhenTheNeighbourGoes) {
  Site site = siteOf({ducts(), onMap(hall())});
  const auto placed = site.project.models[0].loaded;
  overlayModels(site.project);
  EXPECT_EQ(site.project.models[0].loaded, placed);
  site.project.models.pop_back();
  overlayModels(site.project);
  EXPECT_EQ(site.project.models[0].loaded->parts[0].placement, ducts().model.parts[0].placement);
  EXPECT_THAT(site.project.models[0].loaded->notes, IsEmpty());
}

TEST(Overlay, CanBeTurnedOff) {
  Site site;
  site.put(ducts()).put(onMap(hall())).project.models[0].options.mapConversion = false;
  overlayModels(site.project);
  EXPECT_THAT(site.look().rows, IsEmpty());
  EXPECT_THAT(reportOf(site).coverage.faults, ElementsAre(HasSubstr("Check their map conversions")));
}

TEST(Doubts, ModelsWithDifferentOriginsNeverPass) {
  const Site site = siteOf({hall(), surveyed(ducts())});
  EXPECT_FALSE(reportOf(site).passes());
  EXPECT_THAT(reportOf(site).coverage.faults, ElementsAre(HasSubstr("ducts.glb lies 5423 km from hall.ifc")));
}

TEST(Doubts, SmallModelsThatStandClearPassWithAWarningInTheHeadline) {
  const Site site = siteOf({Export("a.ifc").cube("A", 0), Export("b.ifc").cube("B", 11)});
  EXPECT_TRUE(reportOf(site).passes());
  EXPECT_THAT(reportOf(site).coverage.warnings, ElementsAre(HasSubstr("b.ifc lies 10 m from a.ifc")));
  EXPECT_THAT(site.report(".html"), HasSubstr("No open clashes, but see the warnings"));
  const Site chain = siteOf({Export("a.ifc").cube("A", 0), Export("c.ifc").cube("C", 4), Export("b.ifc").cube("B", 2)});
  EXPECT_THAT(reportOf(chain).coverage.warnings, IsEmpty());
}

TEST(Doubts, AThousandfoldSizePassesOnlyOnceTheUnitIsStated) {
  Site site = siteOf({hall(), Export("bolt.stl", Source::Mesh).box("Bolt", Vec3(0), {0.1, 0.01, 0.01})});
  EXPECT_THAT(reportOf(site).coverage.faults, ElementsAre(HasSubstr("103 m across and bolt.stl only 0.1 m")));
  site.project.models[1].options.unit = Unit::Millimetre;
  EXPECT_TRUE(reportOf(site.look()).passes());
  EXPECT_THAT(reportOf(site).coverage.warnings, ElementsAre(HasSubstr("Check their units")));
}

TEST(Doubts, AnExportWithTheWrongOriginFixesNoClash) {
  Site site = siteOf({hall(), ducts()});
  EXPECT_EQ(site.put(surveyed(ducts())).run().fixed, 0);
  EXPECT_EQ(site.row("Duct", "Column").presence, Presence::NotChecked);
}

TEST(Doubts, ACoarseModelIsExplained) {
  Export coarse = ducts();
  coarse.model.rounding = 0.5;
  EXPECT_THAT(reportOf(siteOf({coarse})).coverage.warnings, testing::Contains(HasSubstr("in steps of 0.5 m")));
}

TEST(Doubts, ATestOfOnePartIsAProblem) {
  Site site(hall());
  site.project.tests[0].a = parseSelector("name = Column");
  EXPECT_THAT(Plan(site.project).problems(), ElementsAre(HasSubstr("checks no pair")));
}

}  // namespace
}  // namespace clashpoint
