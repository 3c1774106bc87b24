#include <QDir>
#include <QLineEdit>

#include "core/review/project_file.h"
#include "tests/ui/window_test.h"
#include "ui/common/text.h"

namespace clashpoint {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

/// Three services, far apart and 60, 40 and 20 mm into three different things.
class ProjectInWindow : public WindowTest {
 protected:
  ProjectInWindow() {
    open({writeBoxes(
              "models/structure.obj",
              {{"Wall", {0, 0, 0}, {1, 1, 1}}, {"Beam", {10, 0, 0}, {12, 1, 1}}, {"Slab", {20, 0, 0}, {23, 1, 1}}}),
          writeServices({into("Duct", 0, 60_mm), into("Pipe", 10, 40_mm), into("Tray", 20, 20_mm)})});
  }

  static NamedBox into(const char* name, double x, double depth) {
    return {name, {x + 0.3, 0.3, 1 - depth}, {x + 0.7, 0.7, 2}};
  }
  QString writeServices(const std::vector<NamedBox>& boxes) { return writeBoxes("models/services.obj", boxes); }

  void mark(int line, const char* action) {
    clickLine(line);
    trigger(action);
    settle();
  }
  void saveAs(const QString& file) {
    answerWithFile(file);
    trigger("file.save-as");
  }
  void answerNotice(const QString& button) {
    clickButton(find<QWidget>("notices"), button);
    settle();
  }
  static bool hasRecoveryCopy() {
    return !QDir(qEnvironmentVariable("CLASHPOINT_RECOVERY")).entryList({"*.clashpoint"}).empty();
  }

  const QString projectFile = path("周 1.clashpoint");
};

TEST_F(ProjectInWindow, KeepsTheReviewTheMovesAndThePoints) {
  mark(0, "review.reviewed");
  document().points.add({"Datum", part("Tray"), {20.5, 0.5, 2}, {0, 0, 1}});
  document().moves.apply({part("Tray")}, Placement::shift({0, 0, 0.5}));
  type(find<QLineEdit>("clashes.tolerance"), "2mm");
  settle();
  EXPECT_TRUE(window().isWindowModified());
  saveAs(projectFile);
  EXPECT_FALSE(window().isWindowModified());

  restart();
  open({projectFile});
  EXPECT_THAT(lines(), ElementsAre("Wall, Duct | Hard, 60 mm | Reviewed", "Beam, Pipe | Hard, 40 mm | Active",
                                   "Slab, Tray | Hard, 20 mm | Cleared, by trial move"));
  ASSERT_EQ(document().points.size(), 1);
  EXPECT_LT(distance(document().points.at(0).point, Vec3(20.5, 0.5, 2.5)), 1e-9);
  EXPECT_EQ(find<QLineEdit>("clashes.tolerance").text(), "2 mm");
  EXPECT_FALSE(window().isWindowModified());
}

TEST_F(ProjectInWindow, NoticesANewExportAndSaysWhatChanged) {
  mark(0, "review.approved");
  writeServices({into("Duct", 0, 90_mm), into("Pipe", 10, -0.5), into("Conduit", 22, 5_mm)});
  waitUntil([this] { return !notice("changed").empty(); }, "the change to be noticed");
  EXPECT_THAT(notice("changed"), HasSubstr("services.obj"));
  answerNotice("Reload");
  EXPECT_EQ(notice("revision"),
            "Since the last check: 1 new, 1 fixed, 1 gone with a removed part, 1 open again, 0 still open.");
  EXPECT_THAT(lines(), ElementsAre("Wall, Duct | Hard, 90 mm | Active", "Slab, Conduit | Hard, 5 mm | New"));
  clickButton(find<QWidget>("clashes"), "Closed");
  settle();
  EXPECT_THAT(lines(), UnorderedElementsAre(HasSubstr("Resolved, Fixed"), HasSubstr("Resolved, Part removed")));
  EXPECT_THAT(notice("changed"), IsEmpty());
}

TEST_F(ProjectInWindow, AnExportThatCannotBeReadResolvesNothing) {
  write("models/services.obj", "");
  trigger("file.reload");
  settle();
  EXPECT_THAT(notice("load"), HasSubstr("services.obj"));
  EXPECT_EQ(headline(), "3 open clashes");
  waitUntil([this] { return !notice("changed").empty(); }, "the notice that the list is out of date");
}

TEST_F(ProjectInWindow, MissingModelsAreFoundAgainWithTheirReview) {
  mark(1, "review.reviewed");
  saveAs(projectFile);
  restart();
  ASSERT_TRUE(QDir().rename(path("models"), path("elsewhere")));
  open({projectFile});
  EXPECT_THAT(notice("missing"), HasSubstr("structure.obj"));
  EXPECT_THAT(lines(), testing::AllOf(testing::Not(testing::IsEmpty()), testing::Each(HasSubstr("Not checked"))));

  answerWithFile(path("elsewhere/structure.obj"));
  answerNotice("Find");
  EXPECT_THAT(notice("missing"), IsEmpty());
  EXPECT_THAT(lines(), testing::Contains("Beam, Pipe | Hard, 40 mm | Reviewed"));
  EXPECT_TRUE(window().isWindowModified());
}

TEST_F(ProjectInWindow, AsksBeforeClosingOnUnsavedWork) {
  mark(0, "review.approved");
  answerWithButton("Cancel");
  EXPECT_FALSE(window().close());

  answerWithButton("Save");
  answerWithFile(projectFile);
  EXPECT_TRUE(window().close());
  EXPECT_EQ(loadProject(toPath(projectFile)).ledger.records().size(), 3);
}

TEST_F(ProjectInWindow, ASaveThatFailsSaysSoAndKeepsTheWindowOpen) {
  ASSERT_TRUE(QDir().mkdir(path("gone")));
  saveAs(path("gone/week.clashpoint"));
  ASSERT_TRUE(QDir(path("gone")).removeRecursively());
  mark(0, "review.approved");
  answerWithButton("Save");
  EXPECT_FALSE(window().close());
  EXPECT_THAT(notice("file"), HasSubstr("week.clashpoint"));
  EXPECT_TRUE(window().isWindowModified());
}

TEST_F(ProjectInWindow, RecoversUnsavedWorkAfterACrash) {
  mark(1, "review.reviewed");
  waitUntil(hasRecoveryCopy, "the autosave");
  restart();
  answerNotice("Recover");
  EXPECT_THAT(lines(), testing::Contains("Beam, Pipe | Hard, 40 mm | Reviewed"));
  EXPECT_TRUE(window().isWindowModified());
  EXPECT_TRUE(hasRecoveryCopy());
  saveAs(projectFile);
  EXPECT_FALSE(hasRecoveryCopy());
}

TEST_F(ProjectInWindow, DoesNotSaveOverAnotherWindowUnasked) {
  saveAs(projectFile);
  const QByteArray saved = read(projectFile);
  restart();
  Session other;
  other.open({}, toPath(projectFile));
  open({projectFile});
  EXPECT_THAT(notice("shared"), HasSubstr("another window"));
  mark(0, "review.approved");
  answerWithButton("Cancel");
  trigger("file.save");
  EXPECT_EQ(read(projectFile), saved);
}

TEST_F(ProjectInWindow, DoesNotSaveOverSomeoneElsesChangesUnasked) {
  saveAs(projectFile);
  const QByteArray theirs = read(projectFile) + '\n';
  write(QFileInfo(projectFile).fileName(), theirs);
  answerWithButton("Save Under Another Name");
  answerWithFile(path("mine"));
  trigger("file.save");
  EXPECT_EQ(read(projectFile), theirs);
  EXPECT_EQ(session().store.path().filename(), "mine.clashpoint");
}

TEST_F(ProjectInWindow, ADamagedProjectLeavesTheSceneAsItWas) {
  open({write("cut.clashpoint", "{ \"format\": ")});
  EXPECT_THAT(notice("file"), HasSubstr("cut.clashpoint"));
  EXPECT_EQ(headline(), "3 open clashes");
}

}  // namespace
}  // namespace clashpoint
