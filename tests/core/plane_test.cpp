#include "core/geometry/plane.h"

#include <gtest/gtest.h>

namespace clashpoint {
namespace {

const Plane kFloor = Plane::through({0, 0, 2}, {0, 0, 1});

TEST(RayAndPlane, MeetAtTheSlantDistance) {
  EXPECT_DOUBLE_EQ(intersect({{7, 1, 6}, {0.6, 0, -0.8}}, kFloor).value(), 5);
}

TEST(RayAndPlane, DoNotMeetBehindTheOrigin) { EXPECT_FALSE(intersect({{0, 0, 6}, {0, 0, 1}}, kFloor)); }

TEST(RayAndPlane, DoNotMeetWhenParallelWithinRounding) { EXPECT_FALSE(intersect({{0, 0, 6}, {1, 0, -1e-16}}, kFloor)); }

}  // namespace
}  // namespace clashpoint
