#include <fmt/core.h>

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTreeView>
#include <numeric>

#include "tests/ui/window_test.h"
#include "ui/panels/clash_table.h"

namespace clashpoint {
namespace {

/// Prints how long each job takes on a large scene, and the longest time for which it holds up the UI thread:
///
///     CLASHPOINT_BENCH_MODELS=folder window-tests --gtest_filter='WindowBench.*'
///
/// With QT_QPA_PLATFORM=minimal there is no 3D view, which leaves the time of the panels alone.
class WindowBench : public WindowTest {
 protected:
  /// A million parts take far longer than any test's scene.
  int patienceMs() const override { return 180000; }

  void time(const char* job, const std::function<void()>& act) {
    QElapsedTimer whole;
    QElapsedTimer sinceBeat;
    qint64 longest = 0;
    QTimer heart;
    QObject::connect(&heart, &QTimer::timeout, [&] { longest = std::max(longest, sinceBeat.restart()); });
    heart.start(1);
    whole.start();
    sinceBeat.start();
    act();
    settle();
    QApplication::processEvents();
    fmt::print("{:<34}{:>7} ms, UI thread held {:>5} ms, {} lines\n", job, whole.elapsed(),
               std::max(longest, sinceBeat.elapsed()), table().model()->rowCount());
  }

  void searchTree(const QString& text) {
    QSignalSpy reset(find<QTreeView>("models.tree").model(), &QAbstractItemModel::modelReset);
    find<QLineEdit>("models.search").setText(text);
    waitUntil([&] { return !reset.empty(); });
  }

  void drag(const std::vector<PartId>& parts) {
    document().moves.begin(parts);
    for (int step = 1; step <= 4; ++step) {
      document().moves.update(Placement::shift(Vec3(0.02, 0.01, 0.03) * static_cast<double>(step)));
      waitUntil([this] { return !session().checker.testingMoves(); });
    }
    document().moves.finish();
  }
};

TEST_F(WindowBench, TimesWhatAUserWaitsFor) {
  QStringList files;
  const QString folder = qEnvironmentVariable("CLASHPOINT_BENCH_MODELS");
  if (folder.isEmpty()) GTEST_SKIP() << "Set CLASHPOINT_BENCH_MODELS to a folder of models.";
  for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) files << file.absoluteFilePath();

  time("open and check", [&] { drop(files); });
  ASSERT_EQ(session().checker.state(), Checker::State::Done);
  const Scene scene = document().stage.scene();
  time("choose the worst group", [&] { trigger("review.next"); });
  time("approve it", [&] { trigger("review.approved"); });
  trigger("edit.select-none");
  time("no groups", [&] { session().shown.setOrder({.grouped = false}); });
  time("sort by name", [&] { table().sortByColumn(0, Qt::AscendingOrder); });
  time("search the list", [&] { find<QLineEdit>("clashes.search").setText("a b"); });
  time("clear the search", [&] { find<QLineEdit>("clashes.search").clear(); });
  time("sort by depth", [&] { table().sortByColumn(1, Qt::DescendingOrder); });
  time("list the touches", [&] { find<QAbstractButton>("clashes.shelf-3").click(); });
  time("search the tree", [&] { searchTree("a"); });
  time("clear that search", [&] { searchTree({}); });
  time("list the open clashes", [&] { find<QAbstractButton>("clashes.shelf-0").click(); });
  time("select all parts", [&] { trigger("edit.select-all"); });
  time("select the last part", [&] { document().selection.set({scene.partCount() - 1}); });
  time("choose all clashes", [&] { table().selectAll(); });
  time("mark them all reviewed", [&] { trigger("review.reviewed"); });
  time("choose none", [&] { trigger("edit.select-none"); });
  time("4 drag steps of a part", [&] { drag({scene.partCount() / 2}); });
  std::vector<PartId> model(scene.firstPart(1));
  std::iota(model.begin(), model.end(), 0);
  time(fmt::format("4 drag steps of {} parts", model.size()).c_str(), [&] { drag(model); });
  time("undo", [&] { trigger("edit.undo"); });
  time("change the tolerance", [&] { type(find<QLineEdit>("clashes.tolerance"), "5mm"); });
  time("a clearance of 50 mm", [&] { type(find<QLineEdit>("clashes.clearance"), "50mm"); });
  time("4 drag steps of a part", [&] { drag({scene.partCount() / 3}); });
  time("change the theme", [&] { trigger("view.dark"); });
  answerWithFile(path("bench.clashpoint"));
  time("save, with the dialog", [&] { trigger("file.save"); });
  time("close", [&] { trigger("file.close"); });
  time("open the project", [&] { drop({path("bench.clashpoint")}); });
}

}  // namespace
}  // namespace clashpoint
