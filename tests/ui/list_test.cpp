#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableWidget>
#include <QTest>

#include "tests/ui/window_test.h"
#include "ui/common/preferences.h"
#include "ui/common/widgets.h"
#include "ui/panels/clash_table.h"

namespace clashpoint {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

/// A duct 40 mm into three joists, a pipe 10 mm into a wall that stands on a slab, and a tray 30 mm from that wall.
class ClashListInWindow : public WindowTest {
 protected:
  ClashListInWindow() {
    open({writeBoxes("structure.obj", {{"Slab", {-1, -1, -0.2}, {9, 5, 0}},
                                       {"Wall", {6, 0, 0}, {6.2, 4, 3}},
                                       {"Joist 1", {1, 0, 3}, {1.1, 4, 3.2}},
                                       {"Joist 2", {2, 0, 3}, {2.1, 4, 3.2}},
                                       {"Joist 3", {3, 0, 3}, {3.1, 4, 3.2}}}),
          writeBoxes("services.obj", {{"Duct", {0, 1, 2.6}, {4, 1.6, 3.04}},
                                      {"Pipe", {5, 2, 1}, {6.01, 2.1, 1.1}},
                                      {"Tray", {5.7, 3, 2}, {5.97, 3.5, 2.1}}})});
  }

  void set(const char* field, const QString& text) {
    type(find<QLineEdit>(field), text);
    settle();
  }
  void showShelf(const QString& name) {
    clickButton(find<QWidget>("clashes"), name);
    settle();
  }

  const std::string pipeLine = "Wall, Pipe | Hard, 10 mm | New";
};

TEST_F(ClashListInWindow, GroupsByCauseWithTheWorstFirst) {
  EXPECT_EQ(headline(), "4 open clashes");
  EXPECT_THAT(lines(), ElementsAre(HasSubstr("3 clashes | Hard, 40 mm | New"), pipeLine));
}

TEST_F(ClashListInWindow, TouchesAreCountedButNeitherListedNorHighlighted) {
  EXPECT_EQ(document().highlights.state(part("Slab")), PartState::Clear);
  EXPECT_EQ(document().highlights.state(part("Wall")), PartState::Clashing);
  showShelf("Touches 1");
  EXPECT_THAT(lines(), ElementsAre(StartsWith("Slab, Wall | Touch")));
  EXPECT_EQ(document().highlights.state(part("Slab")), PartState::Clear);
}

TEST_F(ClashListInWindow, FollowsTheToleranceAndTheClearance) {
  set("clashes.tolerance", "0.5in");
  EXPECT_EQ(headline(), "3 open clashes");
  EXPECT_EQ(document().highlights.state(part("Pipe")), PartState::Clear);
  trigger("edit.undo");
  settle();
  EXPECT_EQ(headline(), "4 open clashes");
  EXPECT_EQ(find<QLineEdit>("clashes.tolerance").text(), "");

  set("clashes.clearance", "5 cm");
  set("clashes.search", "tray");
  EXPECT_THAT(lines(), testing::Contains("Wall, Tray | Too close, 30 mm | New"));
  EXPECT_EQ(document().highlights.state(part("Tray")), PartState::TooClose);
}

TEST_F(ClashListInWindow, RefusesAToleranceThatIsNoLength) {
  for (const auto& [text, cause] : {std::pair{"50", "has no unit"}, {"-1mm", "negative"}, {"inf mm", "not a length"}}) {
    set("clashes.tolerance", text);
    EXPECT_THAT(find<QLabel>("clashes.length-problem").text().toStdString(), HasSubstr(cause));
    EXPECT_EQ(session().project->tests.front().tolerance, std::nullopt);
  }
}

TEST_F(ClashListInWindow, TheKeyboardStepsThroughGroupsAndTheirClashes) {
  press(Qt::Key_F8);
  EXPECT_EQ(document().focus.clashes().size(), 3);
  table().setFocus();
  press(Qt::Key_Right);
  EXPECT_EQ(lines().size(), 5);
  press(Qt::Key_Down);
  ASSERT_EQ(document().focus.clashes().size(), 1);
  EXPECT_THAT(document().focus.sideB(), ElementsAre(part("Duct")));
  press(Qt::Key_Left);
  press(Qt::Key_Down);
  EXPECT_THAT(document().focus.sideB(), ElementsAre(part("Pipe")));
  press(Qt::Key_Escape);
  EXPECT_TRUE(document().focus.empty());
}

TEST_F(ClashListInWindow, FollowsAClashChosenInTheView) {
  const Clash worst = document().highlights.markers().front();
  document().focus.choose({worst});
  EXPECT_EQ(lines().size(), 5);
  ASSERT_EQ(table().chosen().rows.size(), 1);
  EXPECT_EQ(table().chosen().listing->rows[table().chosen().rows.front()].a, worst.a);
}

TEST_F(ClashListInWindow, SearchesSortsAndFiltersByACellOfTheMatrix) {
  set("clashes.search", "JOIST 2 duct");
  EXPECT_THAT(lines(), ElementsAre("Joist 2, Duct | Hard, 40 mm | New"));
  click(find<QWidget>("clashes.clear-filter"));

  QHeaderView& header = *table().horizontalHeader();
  QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, {header.sectionViewportPosition(1) + 20, 8});
  settle();
  EXPECT_THAT(lines(), ElementsAre(pipeLine, HasSubstr("3 clashes")));

  click(find<QWidget>("clashes.show-matrix"));
  settle();
  auto& matrix = find<QTableWidget>("clashes.matrix");
  EXPECT_EQ(matrix.item(0, 1)->text(), "4");
  QTest::mouseClick(matrix.viewport(), Qt::LeftButton, {}, matrix.visualItemRect(matrix.item(0, 0)).center());
  settle();
  EXPECT_THAT(lines(), IsEmpty());
  EXPECT_EQ(headline(), "4 open clashes");
}

TEST_F(ClashListInWindow, ApprovingAGroupClosesAllOfItAndMovesOn) {
  preferences::setAuthor("<b>A</b>");
  clickLine(0);
  set("review.assignee", "Ventilation");
  type(find<QLineEdit>("review.comment"), "<i>Notch them</i> 风管", false);
  press(Qt::Key_4, Qt::ControlModifier);
  settle();
  EXPECT_THAT(lines(), ElementsAre(pipeLine));
  EXPECT_THAT(document().focus.sideB(), ElementsAre(part("Pipe")));
  EXPECT_EQ(document().highlights.state(part("Duct")), PartState::Clear);
  EXPECT_EQ(find<QLineEdit>("review.assignee").text(), "");

  showShelf("Closed 3");
  EXPECT_THAT(lines(), ElementsAre(HasSubstr("Approved, Ventilation")));
  clickLine(0);
  const std::string comments = find<QPlainTextEdit>("review.comments").toPlainText().toStdString();
  EXPECT_THAT(comments, testing::AllOf(HasSubstr("<b>A</b>"), HasSubstr("<i>Notch them</i> 风管")));

  trigger("edit.undo");
  settle();
  EXPECT_EQ(headline(), "4 open clashes");
}

TEST_F(ClashListInWindow, ACommentThatIsBeingTypedOutlastsAReload) {
  press(Qt::Key_Shift);
  clickLine(1);
  const ClashId id = table().chosen().listing->rows[table().chosen().rows.front()].id;
  type(find<QLineEdit>("review.comment"), "Half a thought", false);
  session().reload(session().project->models);
  settle();
  finishTyping();
  const Record* record = session().project->ledger.find(id);
  ASSERT_TRUE(record != nullptr && record->notes);
  EXPECT_THAT(record->notes->comments, ElementsAre(testing::Field(&Comment::text, "Half a thought")));
}

TEST_F(ClashListInWindow, LeavingAFieldEmptyKeepsWhatDiffersByTest) {
  session().project.edit({}, [](Project& project) { project.addTest("Gaps").clearance = 50_mm; });
  settle();
  type(find<QLineEdit>("clashes.clearance"), "5", false);
  type(find<QLineEdit>("clashes.clearance"), "");
  EXPECT_EQ(session().project->tests.back().clearance, 50_mm);
}

TEST_F(ClashListInWindow, AClashThatOnlyATrialMoveClearsStaysOpen) {
  document().moves.apply({part("Pipe")}, Placement::shift({-0.2, 0, 0}));
  settle();
  EXPECT_THAT(lines(), testing::Contains("Wall, Pipe | Hard, 10 mm | Cleared, by trial move"));
  EXPECT_EQ(headline(), "4 open clashes");
  EXPECT_EQ(document().highlights.state(part("Pipe")), PartState::Clear);
}

TEST_F(ClashListInWindow, ACancelledCheckGivesNoAnswerUntilItIsRunAgain) {
  type(find<QLineEdit>("clashes.tolerance"), "1 m");
  EXPECT_EQ(headline(), "Checking…");
  session().checker.cancel();
  settle();
  EXPECT_EQ(headline(), "Not checked");
  EXPECT_THAT(lines(), IsEmpty());
  EXPECT_FALSE(find<QAction>("file.export").isEnabled());
  trigger("edit.undo");
  session().checker.cancel();
  click(find<QWidget>("clashes.check-again"));
  settle();
  EXPECT_EQ(headline(), "4 open clashes");
}

TEST_F(ClashListInWindow, ATestOfOneSetAgainstAnotherPutsSetAFirst) {
  answer([this](QDialog& dialog) {
    auto& a = find<QWidget>("test.a", &dialog);
    click(find<QWidget>("set.add", &a));
    type(*find<QWidget>("condition.patterns", &a).findChild<QLineEdit*>(), "services*", false);
    waitUntil([&] { return find<QLabel>("set.count", &a).text() == "3 of 8 parts"; }, "the count of set A");
    click(find<QWidget>("test.against-b", &dialog));
    dialog.accept();
  });
  trigger("review.tests");
  awaitAnswers();
  settle();
  EXPECT_THAT(lines(), testing::Contains("Pipe, Wall | Hard, 10 mm | New"));
}

TEST_F(ClashListInWindow, ASetThatMatchesNothingIsNoPass) {
  answer([this](QDialog& dialog) {
    click(find<QWidget>("set.add", &find<QWidget>("test.a", &dialog)));
    dialog.accept();
  });
  trigger("review.tests");
  awaitAnswers();
  settle();
  EXPECT_EQ(headline(), "Incomplete check");
  EXPECT_THAT(notice("warnings"), HasSubstr("Everything"));
}

TEST_F(ClashListInWindow, ARuleSetsPairsAsideWithItsReason) {
  const auto named = [](const char* name) { return Selector{{Condition{.patterns = {name}}}}; };
  session().project.edit({}, [&](Project& project) {
    project.rules.push_back({.name = "Sleeved", .a = named("Pipe"), .b = named("Wall")});
  });
  settle();
  EXPECT_EQ(headline(), "3 open clashes");
  EXPECT_EQ(document().highlights.state(part("Pipe")), PartState::Clear);
  showShelf("Set aside 1");
  EXPECT_THAT(lines(), ElementsAre("Wall, Pipe | Hard, 10 mm | Set aside, Sleeved"));
}

TEST_F(ClashListInWindow, AReportOfTheFilteredListHoldsOnlyItsRows) {
  set("clashes.search", "pipe");
  answer([](QDialog& dialog) {
    clickButton(dialog, "CSV");
    dialog.accept();
  });
  answerWithFile(path("pipes.csv"));
  trigger("file.export");
  settle();
  const std::string table = read(path("pipes.csv")).toStdString();
  EXPECT_THAT(table, testing::AllOf(HasSubstr("Pipe"), testing::Not(HasSubstr("Joist"))));
}

TEST_F(ClashListInWindow, ABcfFileBringsStatusesBack) {
  clickLine(1);
  trigger("review.reviewed");
  answer([](QDialog& dialog) {
    clickButton(dialog, "BCF 3.0");
    dialog.accept();
  });
  answerWithFile(path("issues.bcf"));
  trigger("file.export");
  settle();
  trigger("edit.undo");
  settle();
  ASSERT_THAT(lines(), testing::Contains(pipeLine));

  answerWithFile(path("issues.bcf"));
  trigger("file.import-bcf");
  settle();
  EXPECT_THAT(lines(), testing::Contains("Wall, Pipe | Hard, 10 mm | Reviewed"));
  EXPECT_THAT(notice("bcf"), HasSubstr("2 of the 2 topics"));
}

}  // namespace
}  // namespace clashpoint
