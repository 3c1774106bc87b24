#include "core/pick/drag_constraint.h"

#include <gtest/gtest.h>

#include <numbers>

namespace clashpoint {
namespace {

constexpr Vec3 kEye(0, -10, 5);
constexpr Vec3 kUp(0, 0, 1);

Ray towards(const Vec3& point, const Vec3& from = kEye) { return {from, normalize(point - from)}; }

TEST(DragConstraint, OnAPlaneTheGrabbedPointStaysUnderTheMouse) {
  const auto drag = DragConstraint::onPlane(towards({1, 1, 1}), {1, 1, 1}, kUp);
  EXPECT_LT(distance(*drag.shift(towards({3, -2, 1})), Vec3(2, -3, 0)), 1e-12);
  EXPECT_LT(distance(*drag.shift(towards({1.234, 0.96, 1}), 0.1), Vec3(0.2, 0, 0)), 1e-12);
}

TEST(DragConstraint, ARayThatGrazesThePlaneDoesNotFlingThePart) {
  const auto drag = DragConstraint::onPlane(towards(Vec3(0)), Vec3(0), kUp);
  EXPECT_FALSE(drag.shift(towards({0, 5000, 0})));
  EXPECT_FALSE(drag.shift(towards({0, 0, 9})));
}

TEST(DragConstraint, APlaneSeenEdgeOnStillAllowsSidewaysMoves) {
  const Vec3 level(0, -10, 0);
  const auto drag = DragConstraint::onPlane(towards(Vec3(0), level), Vec3(0), kUp);
  EXPECT_LT(distance(*drag.shift(towards({2, 0, 1}, level)), Vec3(2, 0, 0)), 1e-12);
}

TEST(DragConstraint, AnAxisTakesOnlyItsOwnShare) {
  const auto drag = DragConstraint::alongAxis(towards(Vec3(0)), Vec3(0), kUp);
  EXPECT_LT(distance(*drag.shift(towards({3, 0, 2})), Vec3(0, 0, 2)), 1e-12);
}

TEST(DragConstraint, ARingTurnsByTheAngleSwept) {
  const Vec3 pivot(1, 1, 0);
  const auto drag = DragConstraint::aboutAxis(towards({2, 1, 0}), {2, 1, 0}, pivot, kUp);
  const double angle = *drag.angle(towards({1.05, 4, 0}), std::numbers::pi / 12);
  EXPECT_NEAR(angle, std::numbers::pi / 2, 1e-12);
  EXPECT_LT(distance(drag.turn(angle) * Vec3(2, 1, 0), Vec3(1, 2, 0)), 1e-12);
}

}  // namespace
}  // namespace clashpoint
