#include <QAbstractButton>
#include <QSignalSpy>
#include <QTest>

#include "tests/ui/viewport/desk.h"
#include "ui/tools/exports.h"
#include "ui/viewport/scenery.h"

namespace clashpoint {
namespace {

using Looking = Desk;

std::vector<Mesh> beamAndPipe(const Vec3& shift = Vec3(0)) {
  return {shapes::moved(shapes::box({-6, -0.1, 0}, {6, 0.1, 0.4}), shift),
          shapes::moved(shapes::box({3.95, -1, 0.1}, {4.05, 1, 0.2}), shift),
          shapes::moved(shapes::box({3, -0.6, -1}, {5, -0.5, 0.05}), shift)};
}

int countPixels(const QImage& image, const std::function<bool(const QColor&)>& wanted) {
  int count = 0;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) count += wanted(image.pixelColor(x, y));
  }
  return count;
}

TEST_F(Looking, OrbitPanAndZoomKeepThePointUnderTheCursor) {
  show({shapes::box(Vec3(0), Vec3(1))});
  const Vec3 point(0.2, 0, 0.7);
  const QPointF start = at(point);
  const double heading = tools.view.camera().heading;
  drag(start, start + QPointF(40, 10));
  EXPECT_LT(tools.view.camera().heading, heading - 0.1);
  EXPECT_LT(QLineF(at(point), start).length(), 0.01);

  const double width = tools.view.camera().pixelAt(point);
  QWheelEvent wheel(start, start, {}, {0, 240}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
  QApplication::sendEvent(&viewport, &wheel);
  EXPECT_LT(tools.view.camera().pixelAt(point), 0.8 * width);
  EXPECT_LT(QLineF(at(point), start).length(), 0.01);

  drag(start, {100, 100}, {}, Qt::RightButton);
  EXPECT_LT(QLineF(at(point), {100, 100}).length(), 0.01);
}

TEST_F(Looking, TheViewCubeTurnsTheCamera) {
  show({shapes::box(Vec3(0), Vec3(1))});
  click(tools.cube.project({0, 0, 1}));
  picture();
  EXPECT_TRUE(isNear(tools.view.camera().forward(), {0, 0, -1}));
}

TEST_F(Looking, AChosenClashIsFramedColouredAndOutlined) {
  show(beamAndPipe());
  const QColor solid = colourAt({4.2, -0.6, -0.1});
  chooseFirstClash();
  EXPECT_GT(QLineF(at({3.95, -0.1, 0.1}), at({4.05, -0.1, 0.2})).length(), 30);
  const QColor beam = colourAt({3.85, -0.1, 0.3});
  const QColor pipe = colourAt({4.05, -0.25, 0.15});
  EXPECT_GT(beam.red(), beam.blue() + 80);
  EXPECT_GT(pipe.blue(), pipe.red() + 80);

  // The far side of the beam is hidden, and the curve on it is drawn all the same.
  const QRect farSide = QRectF(at({4.05, 0.1, 0.2}), at({4.05, 0.1, 0.1})).toRect().adjusted(-3, 0, 3, 0);
  const auto yellow = [](const QColor& colour) { return std::min(colour.red(), colour.green()) > colour.blue() + 100; };
  EXPECT_GT(countPixels(imageOf(tools).copy(farSide), yellow), 10);

  viewport.lookAt(document.stage.index().bounds(), ViewCamera().forward());
  EXPECT_GT(colourAt({4.2, -0.6, -0.5}).lightness(), solid.lightness() + 20);
}

TEST_F(Looking, AMarkerChoosesItsClashAndOneKeyBoxesIt) {
  show(beamAndPipe());
  const Clash clash = detect(document.stage.index(), document.stage.queries()).at(0);
  document.highlights.setMarkers({clash});
  click(at(clash.point));
  ASSERT_EQ(document.focus.clashes(), std::vector{clash});

  trigger("section.box");
  const Region kept = tools.view.section().kept();
  EXPECT_EQ(containment(kept, {{3.95, -0.1, 0.1}, {4.05, 0.1, 0.2}}), Containment::Inside);
  EXPECT_EQ(containment(kept, {{-6, -1, -1}, {2, 1, 1}}), Containment::Outside);
}

TEST_F(Looking, ACutIsCappedInThePartsColourAndLeavesItsBoreOpen) {
  Mesh tube = shapes::tube(shapes::rectangle(2, 2), shapes::rectangle(1, 1), 0, 2);
  tube.colours = {{0, {0, 200, 0}}};
  show({tube}, {0, 0, -1});
  trigger("view.orthographic");
  find<QAbstractButton>("section.z").click();
  // Without the bottom, nothing but a cap can be seen from straight above.
  Section slice = tools.view.section();
  slice.cuts[4] = true;
  slice.push(4, -0.5);
  tools.view.setSection(slice);
  EXPECT_GT(colourAt({0.75, 0, 1}).green(), colourAt({0.75, 0, 1}).red() + 100);
  EXPECT_LT(colourAt({0, 0, 1}).green(), colourAt({0, 0, 1}).red() + 20);
}

TEST_F(Looking, SurveyCoordinatesGiveTheSamePicture) {
  const Box close{{3.9, -0.2, 0.05}, {4.1, 0, 0.25}};
  const Vec3 survey(5'400'000.123, 700'000.456, 300);
  show(beamAndPipe());
  viewport.lookAt(close, {-0.5, 1, -0.4});
  const QImage home = picture();
  show(beamAndPipe(survey));
  viewport.lookAt({close.low + survey, close.high + survey}, {-0.5, 1, -0.4});
  const QImage away = picture();
  int differing = 0;
  for (int y = 0; y < home.height(); ++y) {
    for (int x = 0; x < home.width(); ++x) differing += std::abs(qGray(home.pixel(x, y)) - qGray(away.pixel(x, y))) > 8;
  }
  EXPECT_LT(differing, 50);
  EXPECT_GT(countPixels(home, [](const QColor& colour) { return colour.lightness() < 190; }), 20'000);
}

TEST(Draft, LeavesOutWhatIsTinyButNeverWhatIsEmphasised) {
  const Mesh bolt = shapes::prism(shapes::circle(5_mm, 12), 0, 20_mm);
  const SceneIndex index(shapes::sceneOf({shapes::box(Vec3(0), Vec3(100)), bolt, bolt}));
  Scenery scenery;
  scenery.setModels({std::make_shared<DisplayModel>(index.scene().models().front())});
  Shot shot{.index = index, .styleOf = [](PartId) { return PartStyle{}; }, .camera = {.size = {500, 500}}};
  shot.camera.fit(index.bounds());
  const auto triangles = [&](const std::vector<Scenery::Cue>& cues) {
    return scenery.parts(shot, cues.at(0)).primitives[static_cast<int>(DrawLayer::Faces)];
  };
  EXPECT_EQ(triangles(scenery.planAll(shot)), 12 + 2 * bolt.triangles.size());
  EXPECT_EQ(triangles(scenery.simplify(shot, scenery.planAll(shot), 20)), 12);

  shot.styleOf = [](PartId part) {
    return PartStyle{.emphasis = part == 1 ? PartStyle::Emphasis::Shining : PartStyle::Emphasis::None};
  };
  scenery.invalidateAll();
  EXPECT_EQ(triangles(scenery.simplify(shot, scenery.planAll(shot), 20)), 12 + bolt.triangles.size());
}

TEST_F(Looking, AViewAtRestDrawsNothing) {
  show(beamAndPipe());
  picture();
  QTest::qWait(300);
  const QSignalSpy frames(&viewport, &QOpenGLWidget::frameSwapped);
  QTest::qWait(300);
  EXPECT_EQ(frames.count(), 0);
}

}  // namespace
}  // namespace clashpoint
