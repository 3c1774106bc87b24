#include <numbers>
#include <osg/Geode>
#include <osg/MatrixTransform>
#include <osg/PagedLOD>
#include <osg/PositionAttitudeTransform>
#include <osg/ProxyNode>
#include <osg/ShapeDrawable>
#include <osg/Switch>
#include <osgDB/WriteFile>

#include "tests/load/fixture.h"
#include "tests/load/writers.h"

namespace clashpoint {
namespace {

using NodePointer = osg::ref_ptr<osg::Node>;

NodePointer geode(const std::string& name, osg::Drawable* drawable) {
  const osg::ref_ptr<osg::Geode> node = new osg::Geode;
  node->setName(name);
  node->addDrawable(drawable);
  return node;
}

NodePointer cube(const std::string& name) {
  return geode(name, new osg::ShapeDrawable(new osg::Box({0.5, 0.5, 0.5}, 1)));
}

template <class Group = osg::Group>
osg::ref_ptr<Group> group(const std::vector<NodePointer>& children) {
  osg::ref_ptr<Group> node = new Group;
  for (const NodePointer& child : children) node->addChild(child);
  return node;
}

std::string saved(const NodePointer& scene, const std::string& extension) {
  const osg::ref_ptr<osgDB::Options> options = new osgDB::Options("precision 15");
  return writers::savedBytes(extension, [&](const std::string& path) { osgDB::writeNodeFile(*scene, path, options); });
}

class Osg : public LoadTest, public testing::WithParamInterface<std::string> {
 protected:
  ModelPointer open(const NodePointer& scene) const { return load("scene." + GetParam(), saved(scene, GetParam())); }
};

TEST_P(Osg, AppliesEveryTransformAboveASharedSubgraph) {
  const NodePointer shared = cube("Cube");
  const auto turned = group<osg::PositionAttitudeTransform>({shared});
  turned->setAttitude({std::numbers::pi / 2, osg::Z_AXIS});
  turned->setScale({2, 1, 1});
  const auto absolute = group<osg::MatrixTransform>({shared});
  absolute->setReferenceFrame(osg::Transform::ABSOLUTE_RF);
  const auto far = group<osg::MatrixTransform>({shared, turned, absolute});
  far->setMatrix(osg::Matrixd::translate(5'400'000.125, 0, 0));

  const auto model = open(far);
  EXPECT_TRUE(spans(boxOf(*model, 0), {5'400'000.125, 0, 0}, {5'400'001.125, 1, 1}));
  EXPECT_TRUE(spans(boxOf(*model, 1), {5'399'999.125, 0, 0}, {5'400'000.125, 2, 1}));
  EXPECT_TRUE(spans(boxOf(*model, 2), Vec3(0), Vec3(1)));
  EXPECT_THAT(model->meshes, SizeIs(2));
}

TEST_P(Osg, ReadsEveryKindOfPrimitive) {
  const auto drawn = [](osg::PrimitiveSet* set) {
    // An L of three unit squares, then a strip of two.
    const std::vector<osg::Vec3> points = {{2, 1, 0}, {1, 1, 0}, {1, 2, 0}, {0, 2, 0}, {0, 0, 0}, {2, 0, 0},
                                           {0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}, {0, 2, 0}, {1, 2, 0}};
    auto* geometry = new osg::Geometry;
    geometry->setVertexArray(new osg::Vec3Array(points.begin(), points.end()));
    geometry->addPrimitiveSet(set);
    return geode("", geometry);
  };
  const std::array<GLushort, 4> square = {6, 7, 9, 8};
  const std::vector<GLsizei> lengths = {3, 3};
  const auto model = open(group(
      {drawn(new osg::DrawArrays(GL_POLYGON, 0, 6)), drawn(new osg::DrawArrays(GL_TRIANGLE_STRIP, 6, 6)),
       drawn(new osg::DrawArrays(GL_QUAD_STRIP, 6, 6)), drawn(new osg::DrawElementsUShort(GL_QUADS, 4, square.data())),
       drawn(new osg::DrawElementsUShort(GL_TRIANGLE_FAN, 4, square.data())),
       drawn(new osg::DrawArrayLengths(GL_TRIANGLE_STRIP, 6, 2, const_cast<GLsizei*>(lengths.data()))),
       drawn(new osg::DrawArrays(GL_LINES, 0, 6)), drawn(new osg::DrawArrays(GL_LINE_STRIP, 0, 6)),
       drawn(new osg::DrawArrays(GL_LINE_LOOP, 0, 6))}));
  const std::array areas = {3.0, 2.0, 2.0, 1.0, 1.0, 1.0};
  for (std::size_t i = 0; i < areas.size(); ++i) EXPECT_DOUBLE_EQ(areaOf(*model, i), areas[i]) << i;
  const std::array segments = {3, 5, 6};
  for (std::size_t i = 0; i < segments.size(); ++i)
    EXPECT_THAT(model->meshes[model->parts.at(6 + i).mesh].segments, SizeIs(segments[i]));
}

TEST_P(Osg, ShapeDrawablesAreSolids) {
  const osg::Vec3 centre(3, 0, 0);
  const auto model = open(group({geode("", new osg::ShapeDrawable(new osg::Sphere(centre, 1))),
                                 geode("", new osg::ShapeDrawable(new osg::Cylinder(centre, 1, 2))),
                                 geode("", new osg::ShapeDrawable(new osg::Cone(centre, 1, 2))),
                                 geode("", new osg::ShapeDrawable(new osg::Capsule(centre, 1, 2)))}));
  const std::array volumes = {4.0 / 3, 2.0, 2.0 / 3, 10.0 / 3};
  for (std::size_t i = 0; i < volumes.size(); ++i)
    EXPECT_NEAR(volumeOf(*model, i) / std::numbers::pi, volumes[i], 0.01) << i;
  EXPECT_TRUE(spans(boxOf(*model, 1), {2, -1, -1}, {4, 1, 1}, 1_mm));
}

TEST_P(Osg, TakesTheFinestLevelAndWhatIsSwitchedOn) {
  const osg::ref_ptr<osg::LOD> byDistance = new osg::LOD;
  byDistance->addChild(cube("far"), 10, 1000);
  byDistance->addChild(cube("near"), 0, 10);
  const osg::ref_ptr<osg::LOD> byPixels = new osg::LOD;
  byPixels->setRangeMode(osg::LOD::PIXEL_SIZE_ON_SCREEN);
  byPixels->addChild(cube("small"), 0, 10);
  byPixels->addChild(cube("large"), 10, 1000);
  const auto choice = group<osg::Switch>({cube("off"), cube("on")});
  choice->setSingleChildOn(1);

  const auto model = open(group({byDistance, byPixels, choice}));
  EXPECT_THAT(partNames(*model), ElementsAre("near", "large", "on"));
  EXPECT_THAT(model->notes, ElementsAre(HasSubstr("switched off")));
}

TEST_P(Osg, FollowsReferencesToSceneFilesAlone) {
  const auto side = write("parts/pump.osgb", saved(cube("Pump"), "osgb"));
  write("script.lua", "return new('osg::Group')");
  const osg::ref_ptr<osg::ProxyNode> proxy = new osg::ProxyNode;
  proxy->setFileName(0, "parts/pump.osgb");
  proxy->setFileName(1, "script.lua");
  proxy->setFileName(2, "file://parts/pump.osgb");
  const osg::ref_ptr<osg::PagedLOD> paged = new osg::PagedLOD;
  paged->addChild(cube("Coarse"), 10, 1000);
  paged->setFileName(1, "parts/pump.osgb");
  paged->setRange(1, 0, 10);

  const auto model = open(group({proxy, paged}));
  EXPECT_THAT(partNames(*model), ElementsAre("Pump", "Pump"));
  EXPECT_THAT(model->sideFiles, ElementsAre(side));
  ASSERT_THAT(model->skipped, SizeIs(2));
  EXPECT_EQ(model->skipped[0].name, "script.lua");
}

TEST_F(LoadTest, AnOsgNodeOfAnUnknownClassIsListed) {
  const std::string text = saved(group({cube("Known"), group<osg::Switch>({cube("Within")})}), "osgt");
  const auto model = load("a.osgt", replaced(text, "osg::Switch", "lua::Switch"));
  EXPECT_THAT(partNames(*model), ElementsAre("Known"));
  EXPECT_THAT(model->skipped, ElementsAre(testing::Field(&Skipped::name, "lua::Switch")));
}

INSTANTIATE_TEST_SUITE_P(, Osg, testing::Values("osg", "osgt", "osgb"), [](const auto& test) { return test.param; });

}  // namespace

std::string writers::openSceneGraph(const Boxes& boxes, const std::string& extension) {
  std::vector<NodePointer> children;
  for (const auto& [name, box] : boxes) {
    const auto placed = group<osg::MatrixTransform>({cube(name)});
    placed->setMatrix(osg::Matrixd::scale(box.size().x, box.size().y, box.size().z) *
                      osg::Matrixd::translate(box.low.x, box.low.y, box.low.z));
    children.emplace_back(placed);
  }
  return saved(group(children), extension);
}

}  // namespace clashpoint
