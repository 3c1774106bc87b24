#include <QGuiApplication>
#include <QLabel>

#include "tests/ui/window_test.h"
#include "ui/window/workspace.h"

namespace clashpoint {
namespace {

/// CMake runs it on Qt's "minimal" platform, which has no OpenGL.
using WithoutOpenGl = WindowTest;

TEST_F(WithoutOpenGl, SaysSoAndStillListsAndReports) {
  if (QGuiApplication::platformName() != "minimal") GTEST_SKIP() << "Run it with QT_QPA_PLATFORM=minimal.";
  ASSERT_EQ(window().workspace().viewport(), nullptr);
  openBoxes({{"Beam", {0, 0, 0}, {4, 1, 1}}, {"Pipe", {1, -1, 0.9}, {1.5, 2, 1.4}}});
  EXPECT_TRUE(find<QLabel>("no-opengl").isVisible());
  EXPECT_THAT(lines(), testing::ElementsAre("Beam, Pipe | Hard, 100 mm | New"));
  clickLine(0);

  answer([](QDialog& dialog) { dialog.accept(); });
  answerWithFile(path("report.html"));
  trigger("file.export");
  settle();
  EXPECT_THAT(read(path("report.html")).toStdString(), testing::HasSubstr("Pipe"));
}

}  // namespace
}  // namespace clashpoint
