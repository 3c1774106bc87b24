#include <numbers>
#include <random>

#include "tests/load/fixture.h"
#include "tests/load/writers.h"

namespace clashpoint {
namespace {

using namespace writers;
using Obj = LoadTest;
using Stl = LoadTest;
using Ply = LoadTest;
using Dxf = LoadTest;
using ThreeMf = LoadTest;
using Collada = LoadTest;

const std::string kCorners = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
const std::string kTriangle = kCorners + "f -3 -2 -1\n";
const Boxes kSurveyed = {{"far", {{512'345.6789, 5'400'000.1234, 200}, {512'346.001, 5'400'001, 201}}}};

TEST_F(Obj, KeepsSurveyCoordinatesExact) {
  const auto model = load("a.obj", obj(kSurveyed));
  EXPECT_TRUE(spans(boxOf(*model), kSurveyed[0].box.low, kSurveyed[0].box.high, 1e-8));
  EXPECT_EQ(model->rounding, 0);
}

TEST_F(Obj, NumbersOnlyEqualNames) {
  const auto model =
      load("a.obj", "o A\n" + kTriangle + "o B/C\n" + kTriangle + "o A\n" + kTriangle + "o A #2\n" + kTriangle);
  EXPECT_THAT(partNames(*model), ElementsAre("A", "B/C", "A", "A #2"));
  EXPECT_THAT(partIds(*model), ElementsAre("A", "B\\/C", "A #2", "A #2 #2"));
}

TEST_F(Obj, GroupsArePartsUnlessObjectsAre) {
  EXPECT_THAT(partNames(*load("a.obj", "o all\ng x\n" + kTriangle + "g y\n" + kTriangle)), ElementsAre("x", "y"));
  EXPECT_THAT(partNames(*load("a.obj", "o A\ng red\n" + kTriangle + "g blue\n" + kTriangle + "o B\n" + kTriangle)),
              ElementsAre("A", "B"));
  EXPECT_THAT(partNames(*load("plain.obj", kTriangle)), ElementsAre("plain"));
}

TEST_F(Obj, AGroupThatComesAgainGoesOnOnlyWithItsOwnVertices) {
  EXPECT_THAT(partNames(*load("a.obj", "g x\n" + kTriangle + "g y\n" + kTriangle + "g x\nf 3 2 1\n")),
              ElementsAre("x", "y"));
  EXPECT_THAT(partNames(*load("a.obj", "g bolt\n" + kTriangle + "g bolt\n" + kTriangle)), ElementsAre("bolt", "bolt"));
}

TEST_F(Obj, ReadsAMarkBeforeTheFirstVertexLinesAndContinuations) {
  const auto model = load("a.obj", "\xEF\xBB\xBF" + kCorners + "v 0 0 +1e0\nf 1//1 2//1 \\\n3//1 # remark\nl 2 3 4");
  EXPECT_THAT(model->meshes[0].triangles, SizeIs(1));
  EXPECT_THAT(model->meshes[0].segments, SizeIs(2));
  EXPECT_TRUE(spans(boxOf(*model), Vec3(0), Vec3(1)));
}

TEST_F(Obj, TakesColoursFromItsLibraryInAnyLetterCase) {
  const auto library = write("my colours.mtl", "newmtl red glass\nKd 1 0 0\nd 0.2\n");
  const auto model = load("a.obj", "mtllib My Colours.MTL\nusemtl red glass\n" + kTriangle);
  EXPECT_EQ(model->meshes[0].colourOf(0), (Colour{255, 0, 0, 51}));
  EXPECT_THAT(model->sideFiles, ElementsAre(library));
}

TEST_F(Obj, CoversConcavePolygonsExactly) {
  std::mt19937 random(1);
  std::uniform_real_distribution<double> share(0.05, 1);
  std::string text;
  std::vector<double> areas(200);
  for (double& area : areas) {
    const Placement plane =
        Placement::turn(normalize(Vec3(share(random), share(random), share(random))), 6 * share(random), Vec3(1000));
    std::vector<double> radii(4 + random() % 20);
    std::ranges::generate(radii, [&] { return share(random); });
    const double step = 2 * std::numbers::pi / static_cast<double>(radii.size());
    std::string face = "f";
    text += "o star\n";
    for (int i = 0; i < std::ssize(radii); ++i) {
      const Vec3 corner = plane * (radii[i] * Vec3(std::cos(i * step), std::sin(i * step), 0));
      text += fmt::format("v {} {} {}\n", corner.x, corner.y, corner.z);
      face += fmt::format(" {}", i - std::ssize(radii));
      area += radii[i] * radii[(i + 1) % radii.size()] * std::sin(step) / 2;
    }
    text += face + '\n';
  }
  const auto model = load("stars.obj", text);
  for (std::size_t i = 0; i < areas.size(); ++i) EXPECT_NEAR(areaOf(*model, i), areas[i], 1e-9) << i;
}

TEST_F(Obj, ListsWhatCannotBeChecked) {
  const auto model =
      load("a.obj", "o good\n" + kTriangle +
                        "o bad\nv nan 0 0\nv 0 inf 0\nf -1 -2 1 2\no dots\np 1 2\no curved\nsurf 0 1 0 1 1\n");
  EXPECT_THAT(partNames(*model), ElementsAre("good"));
  ASSERT_THAT(model->skipped, SizeIs(3));
  EXPECT_EQ(model->skipped[0].name, "bad");
  EXPECT_THAT(model->skipped[0].reason, HasSubstr("not numbers"));
}

TEST_F(Obj, ACutAfterAWholeLineOfVerticesIsListed) {
  const auto model = load("a.obj", "o Beam\n" + kTriangle + "o Duct\n" + kCorners);
  ASSERT_THAT(model->skipped, SizeIs(1));
  EXPECT_EQ(model->skipped[0].name, "Duct");
  EXPECT_THAT(load("a.obj", "f 1 2 3\n" + kCorners)->skipped, IsEmpty());
}

TEST_F(Obj, NamesStayValidUtf8) {
  EXPECT_THAT(partNames(*load("a.obj", "o T\xFCr\xE4\n" + kTriangle)), ElementsAre("T\uFFFDr\uFFFD"));
}

TEST_F(Obj, RefusalsNameTheCause) {
  EXPECT_THAT(refusal("a.obj", kCorners + "f 1 2 9\n"), HasSubstr("vertex 9, but there are only 3"));
  EXPECT_THAT(refusal("a.obj", "v 0,5 0 0\n" + kTriangle), HasSubstr("comma in \"0,5\" at line 1"));
  EXPECT_THAT(refusal("a.obj", kTriangle + "v 1 1 1"), HasSubstr("seems incomplete"));
  EXPECT_THAT(refusal("a.obj", kCorners), HasSubstr("holds no faces"));
  EXPECT_THAT(refusal("a.obj", std::string("\xFF\xFEv\0", 4)), HasSubstr("UTF-16"));
}

TEST_F(Stl, ReadsCapitalsAnEmptySolidAndATrailingByte) {
  std::string text = "solid none\nendsolid none\n" + asciiStl(twoPipes()) + "\x1A";
  std::ranges::transform(text, text.begin(), [](char letter) { return std::toupper(letter); });
  EXPECT_THAT(partNames(*load("a.stl", text)), ElementsAre("PIPE 1", "PIPE 2"));
  EXPECT_NEAR(volumeOf(*load("b.stl", binaryStl({twoPipes()[0]}) + "\n")), 0.25, 1e-9);
}

TEST_F(Stl, IsTooCoarseFarFromTheOrigin) {
  const Boxes far = {{"far", {{0, 5'400'000, 0}, {9, 5'400'009, 9}}}};
  EXPECT_DOUBLE_EQ(load("a.stl", binaryStl(far))->rounding, 0.512);
  EXPECT_DOUBLE_EQ(load("a.stl", asciiStl(far))->rounding, 1);
  EXPECT_LT(load("a.stl", asciiStl(twoPipes()))->rounding, 0.01_mm);
}

TEST_F(Ply, ReadsStripsThatStartAnew) {
  const auto model = load("a.ply",
                          "ply\nformat ascii 1.0\nelement vertex 5\nproperty float x\nproperty float y\nproperty float "
                          "z\nproperty uchar red\n"
                          "element tristrips 1\nproperty list int int vertex_indices\nend_header\n"
                          "0 0 0 9\n1 0 0 9\n0 1 0 9\n1 1 0 9\n0 3 0 9\n8 0 1 2 3 -1 2 3 4\n");
  EXPECT_DOUBLE_EQ(areaOf(*model), 2);
  for (const auto [a, b, c] : model->meshes[0].triangles) {
    const auto& v = model->meshes[0].vertices;
    EXPECT_GT(cross(v[b] - v[a], v[c] - v[a]).z, 0);
  }
}

TEST_F(Ply, TextIsTooCoarseOnlyIfItHasBeenThroughFloats) {
  const auto asFloats = [&](const Boxes& boxes) { return load("a.ply", replaced(asciiPly(boxes), "double", "float")); };
  EXPECT_FALSE(asFloats(kSurveyed)->tooCoarse());
  EXPECT_TRUE(asFloats({{"far", {{0, 5'400'000.5, 0}, {1, 5'400'002, 1}}}})->tooCoarse());
}

TEST_F(Ply, ACountBeyondTheFileIsRefused) {
  EXPECT_THAT(refusal("a.ply", replaced(binaryPly(twoPipes()), "face 24", "face 9000000000")),
              HasSubstr("ends within its face list"));
}

TEST_F(Dxf, KeepsSurveyCoordinatesAndAssumesAUnitOnlyWithoutOne) {
  const auto model = load("a.dxf", dxf(kSurveyed));
  EXPECT_TRUE(spans(boxOf(*model), kSurveyed[0].box.low, kSurveyed[0].box.high));
  EXPECT_EQ(model->assumedUnit, std::nullopt);
  EXPECT_EQ(load("a.dxf", replaced(dxf(twoPipes()), "$INSUNITS\n70\n2", "$INSUNITS\n70\n0"))->assumedUnit, Unit::Metre);
}

TEST_F(Dxf, PlacesBlocksAndListsSolids) {
  const auto model = load(
      "a.dxf",
      replaced(
          "0 SECTION 2 BLOCKS 0 BLOCK 2 Tile 10 1 20 0 30 0 0 3DFACE 8 0 10 1 20 0 30 0 11 2 21 0 31 0 12 2 22 1 32 0 "
          "13 1 23 1 33 0 "
          "0 ENDBLK 0 ENDSEC 0 SECTION 2 ENTITIES 0 INSERT 2 TILE 10 10 20 0 30 5 41 2 50 90 70 2 44 3 "
          "0 MESH 8 Roof 92 3 10 0 20 0 30 0 10 4 20 0 30 0 10 0 20 4 30 0 93 4 90 3 90 0 90 1 90 2 94 1 90 0 90 1 "
          "0 3DSOLID 8 Pump 0 AECB_DUCT 8 Air 0 TEXT 8 Notes 0 LINE 8 Grid 0 ENDSEC 0 EOF ",
          " ", "\n"));
  EXPECT_THAT(partIds(*model), ElementsAre("Roof", "TILE", "TILE #2"));
  EXPECT_DOUBLE_EQ(areaOf(*model, 0), 8);
  EXPECT_TRUE(spans(boxOf(*model, 2), {9, 3, 5}, {10, 5, 5}));
  ASSERT_THAT(model->skipped, SizeIs(2));
  EXPECT_EQ(model->skipped[0].name, "Pump");
  EXPECT_EQ(model->skipped[1].name, "Air");
  EXPECT_THAT(model->notes, ElementsAre(HasSubstr("lines")));
}

TEST_F(ThreeMf, FollowsComponentsIntoOtherFiles) {
  const auto model = load(
      "a.3mf",
      zip({{"_rels/.rels", R"(<Relationships><Relationship Target="/3D/a.model" Type="x/3dmodel"/></Relationships>)"},
           {"3D/a.model", R"(<model><resources><object id="1" name="Kit"><components>
         <component p:path="/3D/b.model" objectid="1"/><component p:path="/3D/b.model" objectid="1" transform="0 1 0 -1 0 0 0 0 1 0 0 7"/>
         </components></object></resources><build><item objectid="1"/></build></model>)"},
           {"3D/b.model", R"(<model><resources><basematerials id="2"><base displaycolor="#FF8000"/></basematerials>
         <object id="1" name="Fin" pid="2" pindex="0"><mesh><vertices><vertex x="0" y="0" z="0"/><vertex x="2.5" y="0" z="0"/>
         <vertex x="0" y="1" z="0"/></vertices><triangles><triangle v1="0" v2="1" v3="2"/></triangles></mesh></object></resources></model>)"}}));
  EXPECT_THAT(partIds(*model), ElementsAre("Kit/Fin", "Kit/Fin #2"));
  EXPECT_TRUE(spans(boxOf(*model, 1), {-1_mm, 0, 7_mm}, {0, 2.5_mm, 7_mm}));
  ASSERT_THAT(model->meshes, SizeIs(1));
  EXPECT_EQ(model->meshes[0].colourOf(0), (Colour{255, 128, 0}));
}

TEST_F(ThreeMf, AnArchiveThatWouldUnzipPastTheLimitIsRefused) {
  std::string bytes = zip({{"_rels/.rels", std::string(1000, ' ')}});
  bytes.replace(bytes.rfind("PK\1\2") + 24, 4, bytesOf(std::vector{4'200'000'000U}));
  EXPECT_THAT(refusal("a.3mf", bytes), HasSubstr("limit of 4,000,000,000 unzipped bytes"));
}

TEST_F(LoadTest, TheNurbsOfAnFbxFileAreListed) {
  const std::string surface = "Objects: {\nGeometry: 9, \"Geometry::\", \"NurbsSurface\" {\nNurbsSurfaceOrder: 4,4\n}";
  EXPECT_THAT(load("a.fbx", replaced(asciiFbx(twoPipes()), "Objects: {", surface))->skipped, SizeIs(1));
}

TEST_F(Collada, GeometryThatIsNotThereIsListed) {
  for (const std::string instance : {"<instance_geometry url='#gone'/>", "<instance_node url='#gone'/>"}) {
    const auto model =
        load("a.dae", replaced(collada(twoPipes()), "</visual_scene>", "<node>" + instance + "</node></visual_scene>"));
    ASSERT_THAT(model->skipped, SizeIs(1));
    EXPECT_THAT(model->skipped[0].reason, HasSubstr("gone"));
  }
}

TEST_F(Collada, IsTooCoarseWhereAFloatPlacesItFarOut) {
  const auto model = load("a.dae", replaced(collada(twoPipes()), "<instance_geometry",
                                            "<translate>5400000000 0 0</translate><instance_geometry"));
  EXPECT_TRUE(model->tooCoarse());
  EXPECT_EQ(model->upAxis, UpAxis::Z);
}

}  // namespace
}  // namespace clashpoint
