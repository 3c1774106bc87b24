#include "ui/window/report_commands.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QUrl>

#include "core/report/bcf_import.h"
#include "ui/common/preferences.h"
#include "ui/common/questions.h"
#include "ui/common/text.h"
#include "ui/common/wait_for.h"
#include "ui/panels/wording.h"
#include "ui/session/session.h"
#include "ui/window/notices.h"
#include "ui/window/report_dialog.h"

namespace clashpoint {

ReportCommands::ReportCommands(Session& session, Notices& notices, QWidget* window)
    : QObject(window), session_(session), notices_(notices), window_(window) {
  connect(&task_, &Task::failed, this, [this](const QString& message) { notices_.postError("report", message); });
  connect(&session.checker, &Checker::stateChanged, this, &ReportCommands::writeOnceSettled, Qt::QueuedConnection);
  connect(&session.checker, &Checker::revised, this,
          [this](const Ledger&, const Changes& changes) { changes_ = changes; });
  connect(&session.project, &CurrentProject::changed, this, [this](const Project& before) {
    if (before.models != session_.project->models || before.tests != session_.project->tests) changes_.reset();
  });
  connect(&session.project, &CurrentProject::leaving, this, [this] { wanted_.reset(); });
  connect(&session.shown, &ShownRows::arranged, this, &ReportCommands::writeOnceSettled, Qt::QueuedConnection);
}

void ReportCommands::exportReport() {
  const auto arrangement = session_.shown.arrangement();
  if (!arrangement) return;
  ReportDialog dialog(arrangement->listing->totals.clashes, arrangement->rows.size(), arrangement->filter.narrows(),
                      window_);
  if (dialog.exec() != QDialog::Accepted) return;
  const QString title = pathText(session_.store.path().stem());
  const QString path = Questions::fileToSave(window_, tr("Export report"), title.isEmpty() ? tr("clashes") : title,
                                             dialog.format().name, dialog.format().suffix);
  if (path.isEmpty()) return;
  notices_.dismiss("report");
  wanted_ = {path,
             {.title = title.toStdString(),
              .touches = dialog.withTouches(),
              .freeingMoves = dialog.withFreeingMoves(),
              .bcfVersion = dialog.format().bcfVersion,
              .author = preferences::author().toStdString()},
             dialog.onlyListed()};
  writeOnceSettled();
}

void ReportCommands::importBcf() {
  const QString path = Questions::fileToOpen(window_, tr("Import BCF"), tr("BCF (*.bcf *.bcfzip)"));
  const auto listing = session_.list.listing();
  if (path.isEmpty() || !listing) return;
  const QString name = QFileInfo(path).fileName();
  const double distance = session_.project->groupDistance;
  BcfImport result;
  try {
    session_.project.editLedger(tr("Import BCF"), [&](const Ledger& ledger) {
      waitFor(window_, tr("Reading %1…").arg(name), [&] {
        result = clashpoint::importBcf(listing->review.with(ledger), listing->rows, readBcf(toPath(path)), distance);
      });
      return result.ledger;
    });
  } catch (const std::exception& error) {
    return notices_.postError("bcf", QString::fromUtf8(error.what()));
  }
  QStringList lines{tr("Took the statuses and comments of %L1 of the %L2 topics in %3.")
                        .arg(result.matched)
                        .arg(result.matched + result.unmatched.size())
                        .arg(name)};
  for (const std::string& title : result.unmatched) lines << tr("Not found: %1").arg(qt(title));
  notices_.post("bcf", {result.unmatched.empty() ? Notice::Level::Info : Notice::Level::Warning, lines.join('\n')});
}

void ReportCommands::cancel() {
  wanted_.reset();
  task_.cancel();
}

void ReportCommands::writeOnceSettled() {
  if (!wanted_ || !session_.idle()) return;
  Request request = *std::move(wanted_);
  wanted_.reset();
  if (session_.shown.arrangement()) return write(std::move(request));
  notices_.postError(
      "report", tr("%1 was not written, because the check did not finish.").arg(QFileInfo(request.path).fileName()));
}

void ReportCommands::write(Request request) {
  const auto arrangement = session_.shown.arrangement();
  request.options.groupBy = session_.project->groupBy;
  request.options.groupDistance = session_.project->groupDistance;
  if (request.onlyListed) {
    request.options.chosen = arrangement->rows;
    request.options.filter = Wording::of(arrangement->filter, arrangement->listing->review.plan()).toStdString();
  }
  task_.start([this, request, changes = changes_, listing = arrangement->listing,
               index = session_.document.stage.snapshot()](const Progress& progress) {
    Report report(listing->review, *index, listing->rows, request.options, progress);
    report.changes = changes;
    writeReport(report, toPath(request.path), progress);
    return [this, path = request.path] { announce(path); };
  });
}

void ReportCommands::announce(const QString& path) {
  const QFileInfo file(path);
  const auto opening = [](const QString& target) {
    return [target] { QDesktopServices::openUrl(QUrl::fromLocalFile(target)); };
  };
  notices_.post("report", {Notice::Level::Info,
                           tr("The report is in %1.").arg(file.fileName()),
                           {{tr("Open"), opening(path)}, {tr("Show Folder"), opening(file.absolutePath())}}});
}

}  // namespace clashpoint
