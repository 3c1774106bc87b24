#include "core/base/length.h"

#include <gmock/gmock.h>

#include <random>

#include "core/base/error.h"

namespace clashpoint {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Length, IsReadInItsUnit) {
  EXPECT_DOUBLE_EQ(parseLength("1mm"), 0.001);
  EXPECT_DOUBLE_EQ(parseLength(" 0.5 IN "), 0.0127);
  EXPECT_DOUBLE_EQ(parseLength("2e-1m"), 0.2);
  EXPECT_DOUBLE_EQ(parseSignedLength("-1' 6\""), -18 * 0.0254);
}

TEST(Length, IsRefusedWithTheCause) {
  for (const auto& [text, cause] : {std::pair{"5", "no unit"},
                                    {"-1mm", "negative"},
                                    {"nanmm", "finite"},
                                    {"inf m", "finite"},
                                    {"", "not a length"},
                                    {"1,5mm", "comma"},
                                    {"3 parsecs", "not a unit"},
                                    {"1e999mm", "finite"},
                                    {"--1mm", "not a length"}}) {
    EXPECT_THAT([input = text] { parseLength(input); }, ThrowsMessage<Error>(HasSubstr(cause))) << text;
  }
}

TEST(Length, IsWrittenWithoutTrailingZeros) {
  EXPECT_EQ(formatLength(0.0125), "12.5 mm");
  EXPECT_EQ(formatLength(0.1), "100 mm");
  EXPECT_EQ(formatLength(-1e-9), "0 mm");
  EXPECT_EQ(formatLength(0.3048 - 1e-9, Unit::Foot), "1' 0\"");
}

TEST(Length, ReadsBackAsItWasWritten) {
  std::mt19937 random(1);
  for (int i = 0; i < 700; ++i) {
    const double metres = std::uniform_real_distribution(-50.0, 50.0)(random);
    EXPECT_NEAR(parseSignedLength(formatLength(metres, static_cast<Unit>(i % 7))), metres, 2e-6);
  }
}

}  // namespace
}  // namespace clashpoint
