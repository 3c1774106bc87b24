#include "core/pick/section.h"

#include <gtest/gtest.h>

#include "tests/support/shapes.h"

namespace clashpoint {
namespace {

/// A roof over a floor, with a post between them that has a rod inside.
SceneIndex house() {
  return SceneIndex(shapes::sceneOf({shapes::box({0, 0, 3}, {4, 4, 3.2}), shapes::box({0, 0, -0.2}, {4, 4, 0}),
                                     shapes::box({1, 1, 0}, {2, 2, 3}), shapes::box({1.2, 1.2, 0.5}, {1.4, 1.4, 1})}));
}

std::optional<Hit> fromAbove(const Section& section, double x, double y) {
  return pickThrough(house(), {{x, y, 10}, {0, 0, -1}}, section.kept(), {});
}

TEST(Section, ARayPassesWhatIsCutAway) {
  const Section plan = Section::planeThrough({0, 0, 2}, {0, 0, 1}, house().bounds());
  EXPECT_EQ(fromAbove({}, 3, 3)->part, 0);
  EXPECT_EQ(fromAbove(plan, 3, 3)->part, 1);
  EXPECT_FALSE(fromAbove(Section::boxAround({{0, 0, 1}, {4, 4, 2}}), 3, 3));
}

TEST(Section, ARayStopsOnTheCapEvenAboveAnEmbeddedPart) {
  const auto hit = fromAbove(Section::planeThrough({0, 0, 2}, {0, 0, 1}, house().bounds()), 1.3, 1.3);
  EXPECT_EQ(hit->part, 2);
  EXPECT_NEAR(hit->point.z, 2, 1e-12);
  EXPECT_EQ(hit->normal, Vec3(0, 0, 1));
}

TEST(Section, FlippingKeepsTheOtherSideOfTheSamePlane) {
  Section section = Section::planeThrough({0, 0, 2}, {0, 0, 1}, house().bounds());
  section.flip(5, house().bounds());
  ASSERT_EQ(section.kept().size(), 1);
  EXPECT_NEAR(section.kept().front().height({0, 0, 3}), 1, 1e-12);
}

TEST(Section, AFaceOfABoxCannotBePushedThroughItsOpposite) {
  Section section = Section::boxAround({Vec3(0), Vec3(1)});
  section.push(1, -5);
  EXPECT_NEAR(section.centreOf(0).x, 0, 1e-12);
  EXPECT_GT(section.centreOf(1).x, 0);
}

}  // namespace
}  // namespace clashpoint
