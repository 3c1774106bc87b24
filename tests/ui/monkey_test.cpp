#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QTest>
#include <random>

#include "tests/ui/window_test.h"
#include "ui/panels/clash_table.h"
#include "ui/tools/viewport_widget.h"
#include "ui/window/application.h"
#include "ui/window/project_commands.h"
#include "ui/window/report_commands.h"

namespace clashpoint {
namespace {

int numberFrom(const char* variable, int otherwise) {
  return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : otherwise;
}

/// Does whatever a user could, in a seeded order and mostly without waiting for the last thing to end.
/// CLASHPOINT_MONKEY_ACTIONS and CLASHPOINT_MONKEY_SEED choose another run.
class Monkey : public WindowTest {
 protected:
  Monkey() {
    // Commands that open no dialog. One that is disabled does nothing.
    for (const char* name : {"edit.undo",    "edit.undo",   "edit.redo",         "edit.select-all", "edit.select-none",
                             "review.next",  "review.next", "review.previous",   "review.approved", "review.reviewed",
                             "review.new",   "file.reload", "view.hide",         "view.isolate",    "view.show-all",
                             "view.fit-all", "view.x-ray",  "view.orthographic", "section.box",     "section.clear",
                             "move.fix",     "move.reset",  "tool.select",       "tool.point",      "tool.measure",
                             "tool.section"}) {
      actions.emplace_back([this, name] { find<QAction>(name).trigger(); });
    }
    const auto add = [this](int weight, const std::function<void()>& act) {
      actions.insert(actions.end(), weight, act);
    };
    add(4, [this] { drop({any(files)}); });
    add(1, [this] { removeModel(); });
    add(8, [this] { dragPart(); });
    add(1, [this] { session().loader.cancel(); });
    add(1, [this] { session().checker.cancel(); });
    add(2, [this] { session().checker.resume(); });
    add(2, [this] { setField("clashes.tolerance", {"", "1mm", "20 mm", "oops"}); });
    add(1, [this] { setField("clashes.clearance", {"", "50mm"}); });
    add(1, [this] { setField("clashes.search", {"", "", "pipe", "beam b"}); });
    add(1, [this] { setField("models.search", {"", "duct"}); });
    add(1, [this] { setField("review.comment", {"Seen"}); });
    add(1, [this] { toggleSecondTest(); });
    add(1, [this] { session().project.change([this](Project& project) { project.groupBy = GroupBy(below(5)); }); });
    add(2,
        [this] { find<QAbstractButton>(QStringLiteral("clashes.shelf-%1").arg(std::max(0, below(7) - 3))).click(); });
    add(3,
        [this] { QTest::keyClick(&table(), any(std::array{Qt::Key_Down, Qt::Key_Right, Qt::Key_Left, Qt::Key_End})); });
    add(1, [this] { exportReport(); });
    add(1, [this] { saveOrReopen(); });
    add(6, [this] { expectTheListOfAFreshRun(); });
  }

  int below(std::size_t count) { return static_cast<int>(random() % count); }
  template <class List>
  typename List::value_type any(const List& list) {
    return list[below(list.size())];
  }

  void setField(const char* name, const QStringList& texts) { type(find<QLineEdit>(name), any(texts)); }

  void removeModel() {
    if (!session().project->models.empty()) session().loader.remove(any(session().project->models).key);
  }

  void toggleSecondTest() {
    session().project.edit({}, [](Project& project) {
      if (project.tests.size() > 1) return project.tests.pop_back();
      project.addTest("Pipes").a = {{Condition{.patterns = {"*pipe*"}}}};
    });
  }

  void dragPart() {
    const PartId count = document().stage.scene().partCount();
    if (count == 0 || !viewport().isVisible()) return;
    if (below(4) > 0) trigger("tool.move");
    const Vec3 from = document().stage.index().bounds(below(count)).centre();
    const Vec3 to = from + 0.1 * Vec3(below(21) - 10, below(21) - 10, below(21) - 10);
    const auto inSight = [&] { return viewport().toScreen(from) && viewport().toScreen(to); };
    if (!inSight()) viewport().lookAt(document().stage.index().bounds().grown(3), {1, 1, -1});
    mouseDown(from);
    mouseTo((from + to) / 2.0);
    QApplication::processEvents();
    if (below(6) == 0) find<QAction>("edit.undo").trigger();
    if (inSight()) mouseTo(to);
    if (below(6) == 0) QTest::keyClick(&viewport(), Qt::Key_Escape);
    if (!inSight()) viewport().lookAt(Box{min(from, to), max(from, to)}.grown(3), {1, 1, -1});
    mouseUp(to);
  }

  void exportReport() {
    if (!find<QAction>("file.export").isEnabled() || !session().shown.arrangement()) return;
    answer([format = any(QStringList{"CSV", "JSON", "Excel"})](QDialog& dialog) {
      clickButton(dialog, format);
      dialog.accept();
    });
    answerWithFile(path(QString::number(++fileCount)));
    trigger("file.export");
  }

  void saveOrReopen() {
    const QString file = path(QStringLiteral("%1.clashpoint").arg(++fileCount));
    answerWithFile(file);
    ASSERT_TRUE(window().projects().saveAs());
    if (below(3) > 0) return;
    // Quits, whatever is still going on.
    if (window().reports().busy()) answerWithButton("Quit Without It");
    if (session().store.modified()) answerWithButton("Discard");
    ASSERT_TRUE(window().close());
    restart();
    drop({file});
  }

  void expectTheListOfAFreshRun() {
    waitUntil([this] { return session().idle(); }, "the session to settle");
    if (session().checker.state() != Checker::State::Done) return;
    const Project& project = *session().project;
    const Plan plan(project);
    const SceneIndex index(sceneOf(project));
    const std::vector<Clash> clashes = detect(index, plan.queries());
    const std::vector<Row> rows =
        Review(plan, project.ledger, withoutMoves(index, plan.queries(), clashes)).rows(clashes);
    ASSERT_EQ(document().stage.scene().moves(), index.scene().moves());
    ASSERT_TRUE(session().list.listing()->rows == rows);
    ASSERT_EQ(session().list.openCount(), std::ranges::count_if(rows, &Row::open));
    ASSERT_EQ(table().model()->rowCount() == 0, session().shown.arrangement()->rows.empty());

    std::vector<bool> highlighted(index.scene().partCount());
    for (const Row& row : rows) {
      if (row.open() && row.live()) highlighted[row.a] = highlighted[row.b] = true;
    }
    for (PartId id = 0; id < highlighted.size(); ++id) {
      ASSERT_EQ(document().highlights.state(id) != PartState::Clear, highlighted[id]) << "part " << id;
    }
  }

  std::mt19937 random{static_cast<unsigned>(numberFrom("CLASHPOINT_MONKEY_SEED", 1))};
  const QStringList files = sampleModels() << path("missing.glb");
  std::vector<std::function<void()>> actions;
  int fileCount = 0;
};

TEST_F(Monkey, LeavesTheListEqualToAFreshRun) {
  window().resize(900, 600);
  open(sampleModels());
  const int count = numberFrom("CLASHPOINT_MONKEY_ACTIONS", 200);
  for (int done = 0; done < count && !HasFailure(); ++done) {
    SCOPED_TRACE(testing::Message() << "action " << done);
    any(actions)();
    if (below(3) == 0) QApplication::processEvents();
    // An event loop would do this; processEvents() does not.
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  }
  drop(sampleModels());
  session().checker.resume();
  expectTheListOfAFreshRun();
  EXPECT_EQ(session().checker.state(), Checker::State::Done);
}

}  // namespace
}  // namespace clashpoint
