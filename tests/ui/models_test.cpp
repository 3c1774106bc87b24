#include <QComboBox>
#include <QLineEdit>
#include <QTest>
#include <QTreeWidget>

#include "tests/ui/window_test.h"
#include "ui/panels/model_dialog.h"
#include "ui/panels/model_tree.h"
#include "ui/tools/viewport_widget.h"
#include "ui/window/application.h"

namespace clashpoint {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Models : public WindowTest {
 protected:
  Models() { openBoxes({{"Beam", {0, 0, 0}, {4, 1, 1}}, {"<b>Pipe</b>", {1, -1, 0.9}, {1.5, 2, 1.4}}}); }

  QTreeView& tree() { return find<QTreeView>("models.tree"); }
  QModelIndex item(int row, int column = ModelTree::kName) {
    waitUntil([this] { return tree().model()->rowCount(tree().model()->index(0, 0)) > 0; }, "the tree");
    return tree().model()->index(row, column, tree().model()->index(0, 0));
  }
  void clickItem(const QModelIndex& index) {
    QTest::mouseClick(tree().viewport(), Qt::LeftButton, {}, tree().visualRect(index).center());
  }
};

TEST_F(Models, AFileThatCannotBeReadIsNamedAndLeavesTheSceneAsItWas) {
  document().moves.apply({part("Beam")}, Placement::shift({0, 0, 0.01}));
  open({path("missing.obj"), write("empty.stl", ""), write("noise.glb", "not a model")});
  EXPECT_THAT(notice("load"), testing::AllOf(HasSubstr("missing.obj"), HasSubstr("empty.stl"), HasSubstr("noise.glb")));
  EXPECT_EQ(session().project->models.size(), 1);
  EXPECT_EQ(headline(), "1 open clash");
  EXPECT_TRUE(document().undoStack.canUndo());
}

TEST_F(Models, OneUnreadFileAmongOthersMakesTheCheckIncomplete) {
  session().open({}, {});
  open({writeBoxes("apart.obj", {{"Wall", {0, 0, 0}, {1, 1, 1}}, {"Door", {2, 0, 0}, {3, 1, 1}}}),
        write("ducts.obj", "")});
  EXPECT_THAT(notice("missing"), HasSubstr("ducts.obj"));
  EXPECT_EQ(headline(), "Incomplete check");

  open({writeBoxes("ducts.obj", {{"Duct", {0.9, 0.2, 0.2}, {1.5, 0.4, 0.4}}})});
  EXPECT_THAT(notice("missing"), IsEmpty());
  EXPECT_EQ(headline(), "1 open clash");
}

TEST_F(Models, APickedPointFollowsItsModelsUnitAndOffset) {
  document().points.add({"Corner", part("Beam"), {4, 1, 1}, {0, 0, 1}});
  ProjectModel model = session().project->models.front();
  model.options = {.unit = Unit::Centimetre, .offset = {1, 0, 0}};
  session().loader.read({&model, 1});
  settle();
  ASSERT_EQ(document().points.size(), 1);
  EXPECT_NEAR(distance(document().points.at(0).point, Vec3(1.04, 0.01, 0.01)), 0, 1e-9);
  // The view has followed the model to its new size.
  EXPECT_GT(QLineF(*viewport().toScreen({1, 0, 0}), *viewport().toScreen({1.04, 0, 0})).length(), 100);
}

TEST_F(Models, OpeningAFileTwiceDoesNotDuplicateIt) {
  open({path("./boxes.obj")});
  EXPECT_THAT(notice("load"), HasSubstr("open already"));
  EXPECT_EQ(document().stage.scene().partCount(), 2);
}

TEST_F(Models, AFolderStandsForTheModelsInIt) {
  writeBoxes("level 2/COLUMNS.OBJ", {{"Column", {2, 0, -1}, {2.5, 1, 2}}});
  write("level 2/notes.txt", "no model");
  open({path("level 2")});
  EXPECT_THAT(notice("load"), IsEmpty());
  EXPECT_EQ(headline(), "2 open clashes");
}

TEST_F(Models, CancellingLeavesOutWhatWasNotYetRead) {
  drop({writeBoxes("more.obj", {{"Column", {2, 0, -1}, {2.5, 1, 2}}})});
  EXPECT_EQ(headline(), "Reading models…");
  session().loader.cancel();
  settle();
  EXPECT_EQ(session().project->models.size(), 1);
  EXPECT_EQ(headline(), "1 open clash");
}

TEST_F(Models, MovesSelectionAndHidingOutlastTheModelsAroundThem) {
  open({writeBoxes("more.obj", {{"Column", {2, 0, -1}, {2.5, 1, 2}}, {"Tank", {5, 0, 0}, {6, 1, 1}}})});
  document().moves.apply({part("Column")}, Placement::shift({3.2, 0, 0}));
  document().selection.set({part("Column"), part("Beam")});
  document().visibility.setHidden(std::array{part("Tank")}, true);
  session().loader.remove(session().project->models.front().key);
  settle();
  EXPECT_THAT(document().selection.parts(), ElementsAre(part("Column")));
  EXPECT_TRUE(document().visibility.isHidden(part("Tank")));
  EXPECT_THAT(lines(), ElementsAre(testing::StartsWith("Column, Tank | Hard")));
}

TEST_F(Models, APartGivenTwiceIsSelectedOnce) {
  document().selection.set({0, 0, 1});
  EXPECT_THAT(document().selection.parts(), ElementsAre(0, 1));
}

TEST_F(Models, TheTreeSharesItsSelectionAndHidesParts) {
  clickItem(item(1));
  EXPECT_THAT(document().selection.parts(), ElementsAre(part("<b>Pipe</b>")));
  EXPECT_EQ(find<QTreeWidget>("properties").topLevelItem(0)->text(0), "<b>Pipe</b>");
  EXPECT_THAT(item(1).data(Qt::ToolTipRole).toString().toStdString(), HasSubstr("&lt;b&gt;Pipe"));

  document().selection.set({part("Beam")});
  EXPECT_THAT(tree().selectionModel()->selectedRows(), ElementsAre(item(0)));
  clickItem(item(1, ModelTree::kEye));
  EXPECT_TRUE(document().visibility.isHidden(part("<b>Pipe</b>")));
  EXPECT_THAT(document().selection.parts(), ElementsAre(part("Beam")));

  type(find<QLineEdit>("models.search"), "pipe");
  waitUntil([this] { return !item(1).isValid(); }, "the search");
  EXPECT_EQ(item(0).data().toString(), "<b>Pipe</b>");
}

TEST_F(Models, TheTreeShowsALongSelectionAsTheBranchesThatItFills) {
  session().open({}, {});
  open(sampleModels());
  waitUntil([this] { return tree().model()->rowCount() == 3; }, "the tree");
  trigger("edit.select-all");
  const QModelIndexList chosen = tree().selectionModel()->selectedRows();
  ASSERT_EQ(chosen.size(), 3);
  EXPECT_FALSE(chosen.front().parent().isValid());
}

TEST_F(Models, AModelInTheWrongUnitIsPointedOutAndCanBeCorrected) {
  open({writeBoxes("millimetres.obj", {{"Column", {12000, 0, -1000}, {12500, 1000, 2000}}})});
  EXPECT_THAT(notice("warnings"), HasSubstr("millimetres.obj"));

  answer([this](QDialog& dialog) {
    find<QComboBox>("model.unit", &dialog).setCurrentText("Millimetres");
    type(find<QLineEdit>("model.offset-0", &dialog), "-9m", false);
    dialog.accept();
  });
  showModelDialog(session(), session().project->models.back(), &window());
  awaitAnswers();
  settle();
  EXPECT_THAT(notice("warnings"), IsEmpty());
  EXPECT_NEAR(document().stage.index().bounds(part("Column")).low.x, 3, 1e-9);
  EXPECT_EQ(headline(), "2 open clashes");
}

TEST_F(Models, ThemeUnitAndRecentFilesAreRemembered) {
  const bool dark = document().appearance.isDark();
  trigger("view.dark");
  document().appearance.setUnit(Unit::Inch);
  EXPECT_THAT(lines(), ElementsAre(HasSubstr("3.94 in")));
  restart();
  EXPECT_NE(document().appearance.isDark(), dark);
  EXPECT_EQ(document().appearance.unit(), Unit::Inch);
  clickButton(window(), "boxes.obj");
  settle();
  EXPECT_EQ(headline(), "1 open clash");
}

}  // namespace
}  // namespace clashpoint
