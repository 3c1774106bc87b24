#include <QAbstractButton>
#include <QLabel>
#include <QListWidget>

#include "tests/ui/viewport/desk.h"

namespace clashpoint {
namespace {

class Moving : public Desk {
 protected:
  /// A 200 mm cube, and a 1 mm plate 800 mm from it along X, seen from the front.
  void showCubeAndPlate(const Vec3& direction = {0, 1, 0}) {
    show({shapes::box(Vec3(0), Vec3(0.2)), shapes::box({1, -1, -1}, {1.001, 1, 1})}, direction);
    trigger("tool.move");
  }

  bool interferes() const {
    const std::vector<Clash> rows = detect(document.stage.index(), document.stage.queries());
    return std::ranges::any_of(rows, clashpoint::interferes, &Clash::kind);
  }

  static constexpr Vec3 kGrip{0.1, 0, 0.1};
};

TEST_F(Moving, ADragIsOneUndoStepAndEscapeRestores) {
  showCubeAndPlate();
  press(at(kGrip));
  hover(at(kGrip + Vec3(0.3, 0, 0)));
  hover(at(kGrip + Vec3(0.5, 0, 0.4)));
  EXPECT_TRUE(isNear(shiftOf(0), {0.5, 0, 0.4}));
  key(Qt::Key_Z);
  EXPECT_NEAR(shiftOf(0).x, 0, 1e-12);
  key(Qt::Key_Escape);
  release(at(kGrip + Vec3(0.5, 0, 0.4)));
  EXPECT_TRUE(document.stage.scene().moves().empty());
  EXPECT_EQ(document.undoStack.count(), 0);

  drag(at(kGrip), at(kGrip + Vec3(0.503, 0, -0.298)), Qt::ControlModifier);
  EXPECT_TRUE(isNear(shiftOf(0), {0.5, 0, -0.3}));
  EXPECT_EQ(document.undoStack.count(), 1);
}

TEST_F(Moving, APartThrownAtAThinPlateRestsAgainstIt) {
  showCubeAndPlate();
  find<QAbstractButton>("move.stop").click();
  drag(at(kGrip), at(kGrip + Vec3(1.5, 0, 0.3)));
  EXPECT_TRUE(isNear(shiftOf(0), {0.8, 0, 0.3}, 0.05_mm));
  EXPECT_FALSE(interferes());

  // Resting against the plate does not hold it there.
  drag(at(kGrip + shiftOf(0)), at(kGrip));
  EXPECT_TRUE(isNear(shiftOf(0), Vec3(0), 0.05_mm));

  type("move.gap", "50mm");
  drag(at(kGrip), at(kGrip + Vec3(1.5, 0, 0)));
  EXPECT_TRUE(isNear(shiftOf(0), {0.75, 0, 0}, 0.05_mm));
}

TEST_F(Moving, TheGizmoShiftsAndTurnsTheWholeSelection) {
  showCubeAndPlate(ViewCamera().forward());
  document.selection.set({0, 1});
  Vec3 grip = tools.move.gizmo()->gripOf({Gizmo::Handle::Kind::Axis, 2});
  drag(at(grip), at(grip + Vec3(0, 0, 0.25)));
  EXPECT_TRUE(isNear(shiftOf(0), {0, 0, 0.25}));
  EXPECT_TRUE(isNear(shiftOf(1), {0, 0, 0.25}));

  grip = tools.move.gizmo()->gripOf({Gizmo::Handle::Kind::Turn, 2});
  const Vec3 middle = document.stage.index().bounds().centre();
  drag(at(grip), at(Placement::turn({0, 0, 1}, 1.6, middle) * grip), Qt::ControlModifier);
  EXPECT_TRUE(isNear(document.stage.scene().moveOf(0).rotation * Vec3(1, 0, 0), {0, 1, 0}));
  EXPECT_TRUE(isNear(document.stage.index().bounds().centre(), middle));
}

TEST_F(Moving, TypedMovesAreListedAndResetOneByOne) {
  showCubeAndPlate();
  document.selection.set({0});
  type("move.x", "1in");
  document.selection.set({1});
  type("move.x", "wide");
  EXPECT_TRUE(isNear(shiftOf(1), Vec3(0)));
  type("move.x", "-3cm");
  auto& list = find<QListWidget>("move.list");
  ASSERT_EQ(list.count(), 2);
  EXPECT_TRUE(isNear(shiftOf(0), {25.4_mm, 0, 0}));

  list.setCurrentItem(list.findItems("part 0", Qt::MatchStartsWith).at(0));
  find<QAbstractButton>("move.list.reset").click();
  EXPECT_TRUE(isNear(shiftOf(0), Vec3(0)));
  EXPECT_TRUE(isNear(shiftOf(1), {-30_mm, 0, 0}));
}

TEST_F(Moving, ASuggestedFixIsAppliedWithOneClickAndUndone) {
  // A pipe 30 mm up into the underside of a beam.
  show({shapes::box({-3, -0.1, 0}, {3, 0.1, 0.4}), shapes::box({-0.05, -1, -0.07}, {0.05, 1, 0.03})});
  chooseFirstClash();
  EXPECT_TRUE(find<QLabel>("fix.detail").text().contains("no new clash"));
  auto& button = find<QAbstractButton>("fix.apply");
  ASSERT_TRUE(button.isVisible());
  button.click();
  EXPECT_TRUE(isNear(shiftOf(1), {0, 0, -30_mm}, 0.5_mm));
  EXPECT_FALSE(interferes());

  document.undoStack.undo();
  EXPECT_TRUE(document.stage.scene().moves().empty());
  EXPECT_TRUE(interferes());
}

}  // namespace
}  // namespace clashpoint
