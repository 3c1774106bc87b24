#include "ui/window/session_notices.h"

#include "core/review/doubts.h"
#include "ui/common/text.h"
#include "ui/panels/coverage_dialog.h"
#include "ui/panels/wording.h"
#include "ui/session/session.h"
#include "ui/window/notices.h"
#include "ui/window/project_commands.h"

namespace clashpoint {

SessionNotices::SessionNotices(Session& session, Notices& notices, ProjectCommands& commands)
    : QObject(&notices), session_(session), notices_(notices), commands_(commands) {
  connect(&session.loader, &Loader::failed, this, [this](const QString& message) {
    notices_.postError("load", (notices_.textOf("load") + '\n' + message).trimmed());
  });
  connect(&session.store, &ProjectStore::autosaveFailed, this, [this](const QString& message) {
    notices_.postError("autosave", tr("Your work could not be copied for recovery, so save it soon. %1").arg(message));
  });
  connect(&session.project, &CurrentProject::leaving, this, [this] {
    for (const char* topic : {"load", "changed", "revision", "shared", "bcf"}) notices_.dismiss(topic);
  });
  connect(&session.project, &CurrentProject::changed, this, [this](const Project& before) {
    if (before.models != session_.project->models) tellOfMissingModels();
  });
  connect(&session.loader, &Loader::readingChanged, this, &SessionNotices::tellOfMissingModels);
  connect(&session.watch, &FileWatch::outdatedChanged, this, &SessionNotices::tellOfChangedFiles);
  connect(&session.checker, &Checker::revised, this,
          [this](const Ledger& /*before*/, const Changes& changes) { tellOfRevision(changes); });
  connect(&session.list, &ClashList::replaced, this, &SessionNotices::tellOfWarnings);
}

void SessionNotices::tellOfMissingModels() {
  QStringList lines;
  std::string first;
  for (const ProjectModel& model : session_.project->models) {
    if (model.loaded || model.failure.empty() || session_.loader.isReading(model.key)) continue;
    if (lines.empty()) first = model.key;
    lines << qt(model.failure);
  }
  if (lines.empty()) return notices_.dismiss("missing");
  lines.back() += ' ' + tr("The check is incomplete meanwhile, and any review is kept.");
  notices_.post("missing", {Notice::Level::Error,
                            lines.join('\n'),
                            {{tr("Find…"), [this, first] { commands_.locate(first); }},
                             {tr("Remove"), [this, first] { session_.loader.remove(first); }}}});
}

void SessionNotices::tellOfChangedFiles() {
  QStringList names;
  for (const ProjectModel& model : session_.watch.outdated()) names << pathText(model.path.filename());
  if (names.empty()) return notices_.dismiss("changed");
  const auto reload = [this] { session_.reload(session_.watch.outdated()); };
  notices_.post("changed",
                {Notice::Level::Warning,
                 tr("Changed on disk: %1. The list is still that of the earlier version.").arg(names.join(", ")),
                 {{tr("Reload"), reload}}});
}

void SessionNotices::tellOfRevision(const Changes& changes) {
  QStringList counts{tr("%L1 new").arg(changes.fresh), tr("%L1 fixed").arg(changes.fixed)};
  if (changes.partRemoved > 0) counts << tr("%L1 gone with a removed part").arg(changes.partRemoved);
  if (changes.reopened > 0) counts << tr("%L1 open again").arg(changes.reopened);
  counts << tr("%L1 still open").arg(changes.stillOpen);
  notices_.post("revision", {Notice::Level::Info, tr("Since the last check: %1.").arg(counts.join(", "))});
}

void SessionNotices::tellOfWarnings() {
  QStringList lines;
  if (const auto& listing = session_.list.listing()) {
    const Coverage& coverage = listing->coverage;
    if (coverage.checked < coverage.total) {
      lines << tr("%1 could not be checked.").arg(Wording::parts(coverage.total - coverage.checked));
    }
    for (const std::string& problem : listing->review.plan().problems()) lines << qt(problem);
    for (const std::string& fault : listing->review.plan().doubts().faults()) lines << qt(fault);
    for (const std::string& warning : coverage.warnings) lines << qt(warning);
  }
  if (std::exchange(warned_, lines.join('\n')) == warned_) return;
  if (lines.empty()) return notices_.dismiss("warnings");
  notices_.post("warnings",
                {Notice::Level::Warning, warned_, {{tr("Details"), [this] { showCoverage(session_, &notices_); }}}});
}

}  // namespace clashpoint
