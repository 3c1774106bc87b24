#include "ui/session/project_store.h"

#include <QElapsedTimer>

#include "core/load/files.h"
#include "ui/common/text.h"

namespace clashpoint {
namespace {

constexpr int kLeastDelay = 2000;  // milliseconds from a change to its autosave

Project asSaved(Project project) {
  for (ProjectModel& model : project.models) {
    model.loaded.reset();
    model.failure.clear();
  }
  return project;
}

}  // namespace

Project ProjectStore::Draft::complete() const {
  Project whole = project;
  if (review) whole.ledger = withAllRecorded(review->with(project.ledger));
  return whole;
}

ProjectStore::ProjectStore(const CurrentProject& project, const Checker& checker, const ClashList& list)
    : project_(project), list_(list) {
  autosaveDelay_.setSingleShot(true);
  autosaveDelay_.setInterval(kLeastDelay);
  connect(&autosaveDelay_, &QTimer::timeout, this, &ProjectStore::autosave);
  connect(&autosave_, &Task::failed, this, &ProjectStore::autosaveFailed);
  connect(&project, &CurrentProject::changed, this, &ProjectStore::follow);
  connect(&checker, &Checker::revised, this, [this](const Ledger& before, const Changes& changes) {
    // Looking at a project again is no reason to ask about saving it.
    const bool nothingNew = changes.fresh + changes.reopened + changes.fixed + changes.partRemoved == 0;
    if (nothingNew && saved_ && saved_->ledger == before) saved_->ledger = project_->ledger;
    follow();
  });
}

bool ProjectStore::modified() const {
  if (!saved_) return true;
  Project now = asSaved(*project_);
  if (path_.empty()) {
    std::erase_if(now.models, [](const ProjectModel& model) { return model.options == ModelOptions{}; });
    now.groupBy = saved_->groupBy;
    now.groupDistance = saved_->groupDistance;
  }
  return now != *saved_;
}

bool ProjectStore::heldElsewhere() {
  // Any other error, such as a read-only folder, is left for the save to report.
  return lock_ && !lock_->isLocked() && !lock_->tryLock() && lock_->error() == QLockFile::LockFailedError;
}

bool ProjectStore::changedOnDisk() const {
  const std::string now = fileStamp(path_);
  return !now.empty() && now != stamp_;
}

ProjectStore::Draft ProjectStore::draft() const {
  return {*project_, list_.listing() ? std::optional(list_.listing()->review) : std::nullopt};
}

void ProjectStore::attach(const std::filesystem::path& path, std::optional<Project> saved) {
  path_ = path;
  saved_ = saved ? std::optional(asSaved(*std::move(saved))) : std::nullopt;
  // Recovered work may be older than the file, so replacing that needs the user's word.
  stamp_ = saved_ ? fileStamp(path) : "";
  lock_.reset();
  if (!path.empty()) {
    lock_ = std::make_unique<QLockFile>(pathText(path) + ".lock");
    lock_->setStaleLockTime(0);
    lock_->tryLock();
  }
  follow();
}

void ProjectStore::inherit(std::shared_ptr<RecoverySlot> slot) {
  discardRecovery();
  slot_ = std::move(slot);
}

void ProjectStore::discardRecovery() {
  autosaveDelay_.stop();
  autosave_.cancel();
  if (slot_) std::exchange(slot_, nullptr)->discard();
}

void ProjectStore::follow() {
  if (!modified()) {
    discardRecovery();
  } else if (!autosaveDelay_.isActive()) {
    autosaveDelay_.start();
  }
  emit changed();
}

void ProjectStore::autosave() {
  if (autosave_.running()) return autosaveDelay_.start();
  if (!slot_) slot_ = std::make_shared<RecoverySlot>();
  autosave_.start([this, project = *project_, slot = slot_, origin = path_](const Progress& progress) {
    QElapsedTimer clock;
    clock.start();
    slot->write(project, origin);
    if (progress.stop.stop_requested()) slot->discard();
    // A large review is copied less often, so that copying takes a small share of the time.
    return [this, took = static_cast<int>(clock.elapsed())] { autosaveDelay_.setInterval(kLeastDelay + 10 * took); };
  });
}

}  // namespace clashpoint
