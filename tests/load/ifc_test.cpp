#include <numbers>

#include "core/load/programs.h"
#include "tests/load/fixture.h"
#include "tests/load/ifc_text.h"
#include "tests/load/writers.h"

namespace clashpoint {
namespace {

using fmt::format;

class Ifc : public LoadTest {
 protected:
  void SetUp() override { SKIP_WITHOUT_IFCCONVERT(); }

  ModelPointer open(const ModelOptions& options = {}) const { return load("a.ifc", file.text(), options); }

  /// A cube of a metre.
  std::string cube(std::string_view type, std::string_view name, const Vec3& at = Vec3(0)) {
    return file.element(type, name, file.placement(at), {file.block(Vec3(1000))});
  }

  std::string cut(const std::string& host, const Vec3& size, const Vec3& at) {
    std::string opening = file.element("IFCOPENINGELEMENT", "", file.placement(at), {file.block(size)});
    file.relate("IFCRELVOIDSELEMENT", host, opening);
    return opening;
  }

  IfcText file;
};

std::vector<std::string> propertiesOf(const Model& model, std::size_t part) {
  std::vector<std::string> lines;
  for (const std::uint32_t set : model.nodes[model.parts.at(part).node].propertySets) {
    for (const auto& [name, value] : model.propertySets[set].properties)
      lines.push_back(format("{}.{}={}", model.propertySets[set].name, name, value));
  }
  return lines;
}

TEST_F(Ifc, KeepsIdClassNameAndStoreyButNoSpacesOrOpenings) {
  const auto storey = file.rooted("IFCBUILDINGSTOREY", "Level 1", "$,$,$,$,.ELEMENT.,0.");
  const auto wall = cube("IFCWALLSTANDARDCASE", "Wall");
  cut(wall, {500, 2000, 500}, {250, -500, 250});
  file.relate("IFCRELAGGREGATES", storey, format("({})", cube("IFCSPACE", "Room")));
  file.relate("IFCRELCONTAINEDINSPATIALSTRUCTURE", format("({})", wall), storey);

  const auto model =
      load("a.ifc", replaced(file.text(), "$,'Wall'", R"($,'T\X2\00FC58C1\X0\r \X\E4\S\d; it''s #1 /* (')"));
  ASSERT_THAT(partIds(*model), ElementsAre(IfcText::idOf("Wall")));
  const std::uint32_t node = model->parts[0].node;
  EXPECT_EQ(model->nodes[node].name, "Tü壁r ää; it's #1 /* (");
  EXPECT_EQ(model->nodes[node].type, "IfcWallStandardCase");
  EXPECT_EQ(model->storeyOf(node), "Level 1");
  EXPECT_NEAR(volumeOf(*model), 0.75, 1e-9);
  EXPECT_THAT(model->skipped, IsEmpty());
}

TEST_F(Ifc, AnElementsPropertiesReplaceThoseOfItsType) {
  const auto wall = format("({})", cube("IFCWALL", "Wall"));
  const auto property = [&](std::string_view name, std::string_view value) {
    return file.add("IFCPROPERTYSINGLEVALUE('{}',$,{},$)", name, value);
  };
  const auto own = file.rooted("IFCPROPERTYSET", "Common", format("({})", property("Fire", "IFCLABEL('F90')")));
  const auto shared =
      file.rooted("IFCPROPERTYSET", "Common",
                  format("({},{})", property("Fire", "IFCLABEL('F30')"), property("Outer", "IFCBOOLEAN(.T.)")));
  const auto sizes =
      file.rooted("IFCELEMENTQUANTITY", "Sizes", format("$,({})", file.add("IFCQUANTITYLENGTH('Width',$,$,200.,$)")));
  file.relate("IFCRELDEFINESBYPROPERTIES", wall, own);
  file.relate("IFCRELDEFINESBYPROPERTIES", wall, sizes);
  file.relate("IFCRELDEFINESBYTYPE", wall, file.rooted("IFCWALLTYPE", "W1", format("$,({}),$,$,$,$", shared)));
  file.relate("IFCRELASSOCIATESMATERIAL", wall, file.add("IFCMATERIAL('Brick',$,$)"));
  EXPECT_THAT(propertiesOf(*open(), 0), ElementsAre("Attributes.Type=W1", "Attributes.Material=Brick",
                                                    "Common.Fire=F90", "Common.Outer=true", "Sizes.Width=200"));
}

TEST_F(Ifc, KeepsRelationsAndSystems) {
  const auto wall = cube("IFCWALL", "Wall");
  const auto other = cube("IFCWALL", "Other");
  file.relate("IFCRELFILLSELEMENT", cut(wall, Vec3(100), Vec3(0)), cube("IFCDOOR", "Door"));
  file.rooted("IFCRELCONNECTSPATHELEMENTS", "", format("$,{},{},(),(),.ATEND.,.ATSTART.", wall, other));
  const auto duct = cube("IFCDUCTSEGMENT", "Duct");
  const auto outlet = file.rooted("IFCDISTRIBUTIONPORT", "", "$,$,$,$");
  const auto inlet = file.rooted("IFCDISTRIBUTIONPORT", "", "$,$,$,$");
  file.relate("IFCRELNESTS", duct, format("({})", outlet));
  file.relate("IFCRELCONNECTSPORTTOELEMENT", inlet, cube("IFCDUCTFITTING", "Bend"));
  file.relate("IFCRELCONNECTSPORTS", outlet, inlet);
  file.rooted("IFCRELASSIGNSTOGROUP", "",
              format("({},{}),$,{}", duct, outlet, file.rooted("IFCDISTRIBUTIONSYSTEM", "Supply air", "$")));

  const auto model = open();
  std::vector<std::tuple<Relation::Kind, std::string, std::string>> relations(model->relations.size());
  std::ranges::transform(model->relations, relations.begin(), [&](const Relation& r) {
    return std::tuple(r.kind, model->nodes[r.a].name, model->nodes[r.b].name);
  });
  using testing::FieldsAre;
  using enum Relation::Kind;
  EXPECT_THAT(relations, ElementsAre(FieldsAre(Fills, "Door", "Wall"), FieldsAre(Joins, "Wall", "Other"),
                                     FieldsAre(Connected, "Duct", "Bend")));
  ASSERT_THAT(model->systems, ElementsAre(FieldsAre("Supply air", SizeIs(1))));
  EXPECT_EQ(model->nodes[model->systems[0].nodes[0]].name, "Duct");
}

TEST_F(Ifc, OpeningsCutMappedShapesAndTheLayersOfTheirHost) {
  const auto shifted = format("IFCCARTESIANTRANSFORMATIONOPERATOR3D($,$,{},$,$)", file.point({0, 0, 1000}));
  const auto mirrored =
      format("IFCCARTESIANTRANSFORMATIONOPERATOR3D({},$,#1,$,$)", file.add("IFCDIRECTION((-1.,0.,0.))"));
  cut(file.element("IFCSLAB", "Shifted", file.placement({5000, 0, 0}), {file.mapped(file.block(Vec3(1000)), shifted)}),
      Vec3(500), {5250, 250, 1500});
  cut(file.element("IFCSLAB", "Mirrored", file.placement({}), {file.mapped(file.block(Vec3(1000)), mirrored)}),
      Vec3(500), {-750, 250, 500});
  const auto wall = file.rooted("IFCWALL", "Wall", "$,$,$,$,$");
  file.relate("IFCRELAGGREGATES", wall, format("({})", cube("IFCBUILDINGELEMENTPART", "Layer")));
  cut(wall, Vec3(500), {250, 250, 500});

  const auto model = open();
  for (const std::size_t part : {0, 1, 2}) EXPECT_NEAR(volumeOf(*model, part), 0.875, 1e-9) << part;
  EXPECT_TRUE(spans(boxOf(*model, 0), {5, 0, 1}, {6, 1, 2}));
  EXPECT_TRUE(spans(boxOf(*model, 1), {-1, 0, 0}, {0, 1, 1}));
}

TEST_F(Ifc, RepeatedGeometrySharesAMeshAndMappingsMayScale) {
  cube("IFCBEAM", "A");
  cube("IFCBEAM", "B", {0, 3000, 0});
  const auto stretched = format("IFCCARTESIANTRANSFORMATIONOPERATOR3DNONUNIFORM($,{},#1,2.,$,3.,$)",
                                file.add("IFCDIRECTION((0.,-1.,0.))"));
  file.element("IFCBEAM", "C", file.placement({0, 0, 1000}, file.placement({1000, 0, 0})),
               {file.mapped(file.block(Vec3(1000)), stretched)});
  const auto model = open();
  EXPECT_EQ(model->parts[0].mesh, model->parts[1].mesh);
  EXPECT_TRUE(spans(boxOf(*model, 2), {1, -3, 1}, {3, 0, 3}));
  EXPECT_NEAR(volumeOf(*model, 2), 12, 1e-9);
}

TEST_F(Ifc, CirclesOfAnySizeAreMeshedWithinAMillimetre) {
  const std::array radii = {10.0, 130.0, 600.0};
  for (const double radius : radii) {
    file.element("IFCPIPESEGMENT", "", file.placement({}),
                 {file.extrusion(file.add("IFCCIRCLEPROFILEDEF(.AREA.,$,#7,{:f})", radius), 1000)});
  }
  const auto model = open();
  for (std::size_t i = 0; i < radii.size(); ++i)
    EXPECT_NEAR(std::sqrt(volumeOf(*model, i) / std::numbers::pi), radii[i] / 1000, 0.67_mm);
}

TEST_F(Ifc, FacesMayHaveHolesAndShellsMayBeInsideOut) {
  const auto square = [&](double low, double high) {
    return file.add("IFCPOLYLOOP(({},{},{},{}))", file.point({low, low, 0}), file.point({high, low, 0}),
                    file.point({high, high, 0}), file.point({low, high, 0}));
  };
  const auto face = file.add("IFCFACE(({},{}))", file.add("IFCFACEBOUND({},.F.)", square(1000, 2000)),
                             file.add("IFCFACEOUTERBOUND({},.T.)", square(0, 3000)));
  file.element("IFCPLATE", "Frame", "$",
               {file.add("IFCSHELLBASEDSURFACEMODEL(({}))", file.add("IFCOPENSHELL(({}))", face))});
  const auto points =
      file.add("IFCCARTESIANPOINTLIST3D(((9.,9.,9.),(0.,0.,0.),(1000.,0.,0.),(0.,1000.,0.),(0.,0.,6000.)))");
  file.element("IFCPLATE", "Wedge", "$",
               {file.add("IFCTRIANGULATEDFACESET({},$,.T.,((1,2,3),(1,4,2),(2,4,3),(1,3,4)),(2,3,4,5))", points)});
  const auto model = open();
  EXPECT_NEAR(areaOf(*model, 0), 8, 1e-9);
  EXPECT_NEAR(volumeOf(*model, 1), 1, 1e-9);
}

TEST_F(Ifc, SurveyCoordinatesInThePointsThemselvesStayExact) {
  const Vec3 low(512'345.6789, 5'400'000.1234, 200);
  file.element("IFCWALL", "Far", file.placement({}), {file.block(Vec3(1000), low * 1000.0)});
  EXPECT_TRUE(spans(boxOf(*open()), low, low + 1.0));
}

TEST_F(Ifc, SurveyFeetAreTrueMetresDespiteAnUntypedFactorAndAnEmptySite) {
  file.element("IFCSLAB", "Road", file.placement({3937, 0, 0}), {file.block(Vec3(3937))});
  file.rooted("IFCSITE", "Site",
              format("$,$,{}", file.add("IFCPRODUCTDEFINITIONSHAPE($,$,({}))",
                                        file.add("IFCSHAPEREPRESENTATION(#3,'Body','Tessellation',$)"))));
  const auto model = load("a.ifc", replaced(file.text(), "IFCSIUNIT(*,.LENGTHUNIT.,.MILLI.,.METRE.);",
                                            "IFCCONVERSIONBASEDUNIT($,.LENGTHUNIT.,'ft',#10);#10=IFCMEASUREWITHUNIT(0."
                                            "304800609601219,#11);#11=IFCSIUNIT(*,.LENGTHUNIT.,$,.METRE.);"));
  EXPECT_TRUE(spans(boxOf(*model), {1200, 0, 0}, {2400, 1200, 1200}));
  EXPECT_THAT(model->skipped, IsEmpty());
}

TEST_F(Ifc, ModelsWithDifferentMapConversionsOverlay) {
  const auto mapped = [&](const Vec3& at, std::string_view mapUnit, std::string_view values) {
    file = IfcText();
    cube("IFCWALL", "Wall", at);
    file.add("IFCMAPCONVERSION(#3,{},{})",
             file.add("IFCPROJECTEDCRS('EPSG:25832',$,$,$,$,$,{})",
                      mapUnit == "m" ? file.add("IFCSIUNIT(*,.LENGTHUNIT.,$,.METRE.)") : "$"),
             values);
    return open();
  };
  const Vec3 low(500'000, 5'400'000, 100);
  EXPECT_TRUE(spans(boxOf(*mapped({}, "m", "500000.,5400000.,100.,$,$,0.001")), low, low + 1.0));
  EXPECT_TRUE(spans(boxOf(*mapped({}, "m", "500000.,5400000.,100.,$,$,$")), low, low + 1.0));
  EXPECT_TRUE(spans(boxOf(*mapped({}, "", "500000.,5400000.,100.,$,$,0.001")), low, low + 1.0));
  EXPECT_TRUE(spans(boxOf(*mapped({}, "m", "500000.,5400000.,100.,$,$,0.0009996")), low, low + 0.9996));
  EXPECT_TRUE(spans(boxOf(*mapped({2000, 0, 0}, "", "500001000.,5399998000.,100000.,0.,1.,1.")), low, low + 1.0));
  EXPECT_TRUE(spans(boxOf(*open({.mapConversion = false})), {2, 0, 0}, {3, 1, 1}));
}

TEST_F(Ifc, TheMapConversionOfIfc2x3IsAPropertySet) {
  cube("IFCWALL", "Wall");
  file.rooted("IFCPROPERTYSET", "ePSet_MapConversion",
              format("({})", file.add("IFCPROPERTYSINGLEVALUE('Eastings',$,IFCLENGTHMEASURE(7000.),$)")));
  EXPECT_TRUE(spans(boxOf(*open()), {7, 0, 0}, {8, 1, 1}));
}

TEST_F(Ifc, EveryBodyIsAPartOrListedAsSkipped) {
  const auto flat = file.block({1000, 1000, 0});
  cube("IFCWALL", "Good");
  file.element("IFCWALL", "Flat", "$", {flat});
  file.element("IFCWALL", "Dangling", "$", {"#9999"});
  file.element("IFCWALL", "Adrift", "#9999", {file.block(Vec3(1000))});
  file.element("IFCWALL", "Partly", "$", {flat, file.block(Vec3(1000))});
  const auto model = open();
  EXPECT_THAT(partNames(*model), ElementsAre("Good", "Partly"));
  using testing::FieldsAre;
  EXPECT_THAT(model->skipped, ElementsAre(FieldsAre(IfcText::idOf("Flat"), "Flat", HasSubstr("could not mesh it")),
                                          FieldsAre(testing::_, "Dangling", HasSubstr("lacks")),
                                          FieldsAre(testing::_, "Adrift", HasSubstr("lacks")),
                                          FieldsAre(testing::_, "Partly", HasSubstr("1 of its 2 solids"))));
}

TEST_F(Ifc, AnElementThatIsOnlyABoundingBoxIsListed) {
  cube("IFCWALL", "Good");
  file.element("IFCWALL", "Boxed", "$", {file.add("IFCBOUNDINGBOX({},1.,1.,1.)", file.point(Vec3(0)))});
  EXPECT_THAT(open()->skipped, ElementsAre(testing::FieldsAre(testing::_, "Boxed", HasSubstr("bounding box"))));
}

TEST_F(Ifc, ABodyNeedsNoLabelsAndNoTidyLayout) {
  cube("IFCWALL", "Wall");
  EXPECT_THAT(load("a.ifc", replaced(file.text(), "'Body','SolidModel'", "$,$"))->parts, SizeIs(1));
  EXPECT_THAT(load("a.ifc", replaced(file.text(), "IFCWALL(", "IFCWALL(\n\t"))->parts, SizeIs(1));
}

TEST_F(Ifc, ASolidThatCrashesTheConverterCostsOnlyItself) {
  setVariable("REAL_IFCCONVERT", *findIfcConvert());
  setVariable("CLASHPOINT_IFCCONVERT", MOCK_PROGRAM);
  for (const double size : {100, 200, 666, 300, 400, 500})
    file.element("IFCWALL", format("{}", size), "$", {file.block(Vec3(size))});
  loadOptions.useCache = true;
  const auto model = open();
  EXPECT_THAT(partNames(*model), ElementsAre("100", "200", "300", "400", "500"));
  EXPECT_THAT(model->skipped, ElementsAre(testing::Field(&Skipped::reason, HasSubstr("crashed"))));
  EXPECT_FALSE(std::filesystem::exists(folder / "cache"));
  EXPECT_TRUE(std::filesystem::is_empty(folder / "temporary"));
}

TEST_F(Ifc, LoopsInTheFileEnd) {
  const auto a = cube("IFCWALL", "A");
  const auto b = cube("IFCWALL", "B");
  file.relate("IFCRELAGGREGATES", a, format("({})", b));
  file.relate("IFCRELAGGREGATES", b, format("({})", a));
  file.element("IFCWALL", "Placed", "#10", {file.block(Vec3(1))});
  file.element("IFCWALL", "Cut", "$", {"#11"});
  const auto model =
      load("a.ifc",
           replaced(file.text(), "DATA;", "DATA;#10=IFCLOCALPLACEMENT(#10,#2);#11=IFCBOOLEANRESULT(.UNION.,#11,#11);"));
  EXPECT_THAT(model->parts, SizeIs(2));
  EXPECT_THAT(model->skipped, SizeIs(2));
}

TEST_F(LoadTest, WithoutIfcConvertTheMessageSaysHowToGetIt) {
  setVariable("CLASHPOINT_IFCCONVERT", folder / "none");
  EXPECT_THAT(refusal("a.ifc", writers::ifc(writers::twoPipes(), "IFC4")), HasSubstr("conda-forge ifcopenshell=0.8.4"));
}

TEST_F(LoadTest, IfcRefusalsNameTheCause) {
  const std::string text = writers::ifc(writers::twoPipes(), "IFC4");
  EXPECT_THAT(refusal("a.ifc", replaced(text, "'IFC4'", "'CIS2'")), HasSubstr("schema \"CIS2\""));
  EXPECT_THAT(refusal("a.ifc", replaced(text, "#6=", "#5=")), HasSubstr("two entities with the number #5"));
  EXPECT_THAT(refusal("a.ifc", replaced(text, "(#6,$);", "(#6,$")), HasSubstr("line 12"));
  EXPECT_THAT(refusal("a.ifc", "<html>Not found</html>"), HasSubstr("is not IFC"));
  EXPECT_THAT(refusal("a.ifczip", writers::zip({{"a.ifc", text}, {"b.ifc", text}})), HasSubstr("holds 2 .ifc files"));
}

}  // namespace
}  // namespace clashpoint
