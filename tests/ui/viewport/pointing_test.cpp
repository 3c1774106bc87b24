#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QListWidget>

#include "tests/ui/viewport/desk.h"

namespace clashpoint {
namespace {

using Pointing = Desk;
using Parts = std::vector<PartId>;

/// Two cubes with 250 mm between them along X, the second 500 mm higher.
std::vector<Mesh> twoCubes() { return {shapes::box(Vec3(0), Vec3(1)), shapes::box({1.25, 0, 0.5}, {2.25, 1, 1.5})}; }

TEST_F(Pointing, AClickMarksThePointThatIsDrawnThere) {
  if (const QString scale = qEnvironmentVariable("QT_SCALE_FACTOR"); !scale.isEmpty()) {
    ASSERT_EQ(qApp->devicePixelRatio(), scale.toDouble());
  }
  show(twoCubes());
  click(at({0.3, 0, 0.6}));
  ASSERT_TRUE(tools.select.marked());
  EXPECT_TRUE(isNear(tools.select.marked()->point, {0.3, 0, 0.6}));
  EXPECT_EQ(document.selection.parts(), Parts{0});
  find<QAbstractButton>("marked-point.copy").click();
  EXPECT_EQ(QApplication::clipboard()->text().toStdString(), "300 mm\t0 mm\t600 mm\t(0, -1, 0)\tpart 0");

  // The picture agrees with the picks to within a few pixels, whatever the display scale.
  const QColor inside = colourAt({0.04, 0, 0.5});
  const QColor outside = colourAt({-0.04, 0, 0.5});
  EXPECT_GT(inside.blue(), inside.red() + 80);
  EXPECT_LT(outside.blue(), outside.red() + 30);
}

TEST_F(Pointing, SnapsToAKnownCornerUnlessShiftIsHeld) {
  show(twoCubes());
  trigger("tool.point");
  const QPointF nearby = at({0, 0, 1}) + QPointF(5, 4);
  hover(nearby);
  EXPECT_TRUE(viewport.hint().startsWith("Corner of part 0"));
  click(nearby);
  click(nearby, Qt::ShiftModifier);
  ASSERT_EQ(document.points.size(), 2);
  EXPECT_TRUE(isNear(document.points.at(0).point, {0, 0, 1}));
  EXPECT_FALSE(isNear(document.points.at(1).point, {0, 0, 1}, 10_mm));

  document.moves.apply({0}, Placement::shift({0, 0, 2}));
  EXPECT_TRUE(find<QListWidget>("points.list").item(0)->text().contains("Z 3000 mm"));
}

TEST_F(Pointing, MeasuresAKnownGapInAllThreeWays) {
  show(twoCubes());
  trigger("tool.measure");
  const auto measured = [this](int row, int line) {
    return find<QListWidget>("measure.list").item(row)->text().section('\n', line, line).simplified().toStdString();
  };
  click(at({1, 0, 0}) + QPointF(-3, -3));
  click(at({1.25, 0, 0.5}) + QPointF(3, -3));
  ASSERT_EQ(tools.measure.measurements().size(), 1);
  EXPECT_EQ(measured(0, 1), "ΔX 250 mm ΔY 0 mm ΔZ 500 mm");

  find<QComboBox>("measure.mode").setCurrentIndex(1);
  click(at({0, 0, 0}));
  click(at({1.8, 0.4, 1.5}));
  find<QComboBox>("measure.mode").setCurrentIndex(2);
  click(at({0.3, 0, 0.3}));
  click(at({1.8, 0, 1}));
  ASSERT_EQ(tools.measure.measurements().size(), 3);
  EXPECT_EQ(measured(1, 0), "1500 mm");
  EXPECT_EQ(measured(2, 0), "250 mm");

  document.moves.apply({1}, Placement::shift({207.2_mm, 0, 0}));
  document.appearance.setUnit(Unit::Foot);
  EXPECT_EQ(measured(2, 0), "1' 6\"");
}

TEST_F(Pointing, PicksThroughASectionAndOnItsCap) {
  show({shapes::box({0, 0, 3}, {4, 4, 3.2}), shapes::box({0, 0, -0.2}, {4, 4, 0}),
        shapes::box({3, 3, 0}, {3.8, 3.8, 3})},
       {0, 0, -1});
  click(at({1, 1, 0}));
  EXPECT_EQ(document.selection.parts(), Parts{0});

  find<QAbstractButton>("section.z").click();
  type("section.z.place", "2m");
  click(at({1, 1, 0}));
  EXPECT_EQ(document.selection.parts(), Parts{1});
  EXPECT_TRUE(isNear(tools.select.marked()->point, {1, 1, 0}));
  click(at({3.4, 3.4, 2}));
  EXPECT_EQ(document.selection.parts(), Parts{2});
  EXPECT_TRUE(isNear(tools.select.marked()->point, {3.4, 3.4, 2}));
}

TEST_F(Pointing, ASectionFollowsItsHandle) {
  show(twoCubes());
  trigger("tool.section");
  click(at({1.8, 0.4, 1.5}));
  const Vec3 grip = tools.handles.gripOf(5);
  drag(at(grip), at({grip.x, grip.y, 0.7}));
  ASSERT_EQ(tools.view.section().kept().size(), 1);
  EXPECT_NEAR(tools.view.section().kept().front().height({0, 0, 0}), 0.7, 1e-9);
}

TEST_F(Pointing, PassesOverHiddenPartsAndGhosts) {
  show({shapes::box({-1, -2, -1}, {2, -1.9, 2}), shapes::box(Vec3(0), Vec3(1)),
        shapes::box({0.9, 0.2, 0.2}, {2, 0.8, 0.8})},
       {0, 1, 0});
  const Vec3 behind(0.7, 0, 0.4);
  click(at(behind));
  trigger("view.hide");
  click(at(behind));
  EXPECT_EQ(document.selection.parts(), Parts{1});

  trigger("view.show-all");
  document.selection.clear();
  chooseFirstClash();
  viewport.lookAt(document.stage.index().bounds(), {0, 1, 0});
  click(at(behind));
  EXPECT_EQ(document.selection.parts(), Parts{1});
}

TEST_F(Pointing, ARectangleSelectsByItsDirection) {
  show(twoCubes(), {0, 1, 0});
  drag(at({-0.2, 0, -0.2}), at({1.6, 0, 1.2}), Qt::ShiftModifier);
  EXPECT_EQ(document.selection.parts(), Parts{0});
  drag(at({1.6, 0, 1.2}), at({-0.2, 0, -0.2}), Qt::ShiftModifier);
  EXPECT_EQ(document.selection.parts(), (Parts{0, 1}));
}

}  // namespace
}  // namespace clashpoint
