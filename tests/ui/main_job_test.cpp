#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "tests/ui/window_test.h"
#include "ui/tools/viewport_widget.h"
#include "ui/window/application.h"

namespace clashpoint {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

bool isRed(const QColor& colour) { return colour.red() > colour.green() + 50 && colour.red() > colour.blue() + 50; }

/// A pipe half a metre under a beam, seen from the front.
class MainJob : public WindowTest {
 protected:
  MainJob() {
    openBoxes({{"Beam", {0, 0, 1}, {4, 0.4, 1.6}}, {"Pipe", {1.8, -1, 0.1}, {2.2, 1.4, 0.5}}});
    viewport().lookAt({{-0.5, -1, -1}, {4.5, 1, 3}}, {0, 1, 0});
    settle();
  }

  const Vec3 onBeam{0.7, 0, 1.3};
  const Vec3 onPipe{2, -1, 0.3};
  /// Puts the pipe's top 100 mm into the beam.
  const Vec3 inBeam = onPipe + Vec3(0, 0, 0.6);
};

TEST_F(MainJob, OpenPickDragUndoAndExport) {
  EXPECT_EQ(headline(), "No clashes");
  EXPECT_FALSE(isRed(colourAt(onBeam)));

  trigger("tool.point");
  clickAt(onBeam);
  ASSERT_EQ(document().points.size(), 1);
  EXPECT_EQ(document().points.at(0).part, part("Beam"));
  EXPECT_LT(distance(document().points.at(0).point, onBeam), 0.01_mm);
  EXPECT_EQ(document().points.at(0).normal, Vec3(0, -1, 0));

  // In and out again, without letting go.
  trigger("tool.move");
  mouseDown(onPipe);
  mouseTo(inBeam);
  waitUntil([&] { return !lines().empty(); }, "the list to follow the drag in");
  EXPECT_THAT(lines(), ElementsAre("Beam, Pipe | Hard | Made, by trial move"));
  EXPECT_EQ(headline(), "1 open clash");
  EXPECT_TRUE(isRed(colourAt(onBeam)));
  mouseTo(onPipe + Vec3(0, 0, 0.2));
  waitUntil([&] { return lines().empty(); }, "the list to follow the drag out");
  EXPECT_FALSE(isRed(colourAt(onBeam)));

  mouseTo(inBeam);
  mouseUp(inBeam);
  settle();
  EXPECT_THAT(lines(), ElementsAre("Beam, Pipe | Hard, 100 mm | Made, by trial move"));

  press(Qt::Key_Z, Qt::ControlModifier);
  settle();
  EXPECT_THAT(lines(), IsEmpty());
  EXPECT_THAT(document().stage.scene().moves(), IsEmpty());
  EXPECT_FALSE(isRed(colourAt(onBeam)));

  press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
  answer([](QDialog& dialog) {
    clickButton(dialog, "JSON");
    clickButton(dialog, "Export");
  });
  answerWithFile(path("week 1.2"));
  press(Qt::Key_E, Qt::ControlModifier);
  settle();
  EXPECT_THAT(notice("report"), HasSubstr("week 1.2.json"));
  const QJsonArray clashes = QJsonDocument::fromJson(read(path("week 1.2.json")))["clashes"].toArray();
  ASSERT_EQ(clashes.size(), 1);
  EXPECT_EQ(clashes[0]["kind"].toString(), "hard");
  EXPECT_NEAR(clashes[0]["depth"].toDouble(), 100_mm, 1_mm);
}

TEST_F(MainJob, EscapePutsTheDraggedPartBack) {
  trigger("tool.move");
  mouseDown(onPipe);
  mouseTo(inBeam);
  waitUntil([&] { return !lines().empty(); });
  press(Qt::Key_Escape);
  mouseUp(inBeam);
  settle();
  EXPECT_EQ(headline(), "No clashes");
  EXPECT_THAT(document().stage.scene().moves(), IsEmpty());
  EXPECT_FALSE(document().undoStack.canUndo());
}

TEST_F(MainJob, AMoveThatIsStillBeingTestedIsNotCalledClear) {
  document().moves.apply({part("Pipe")}, Placement::shift(inBeam - onPipe));
  EXPECT_EQ(headline(), "Checking…");
}

using Sample = WindowTest;

TEST_F(Sample, OpensFromTheWelcomePageAndListsThePlantedClashes) {
  clickButton(window(), "Try the sample");
  settle();
  EXPECT_EQ(document().stage.scene().models().size(), sampleModels().size());
  EXPECT_EQ(headline(), "12 open clashes");
  EXPECT_THAT(lines(), testing::Contains(HasSubstr("4 clashes | Hard, 40 mm")));
  EXPECT_FALSE(window().isWindowModified());
}

}  // namespace
}  // namespace clashpoint
