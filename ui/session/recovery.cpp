#include "ui/session/recovery.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

#include "core/review/project_file.h"
#include "ui/common/text.h"

namespace clashpoint {
namespace {

QDir recoveryFolder() {
  const QDir folder(qEnvironmentVariable(
      "CLASHPOINT_RECOVERY", QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"));
  folder.mkpath(".");
  return folder;
}

}  // namespace

RecoverySlot::RecoverySlot() : RecoverySlot(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128))) {}

RecoverySlot::RecoverySlot(QString stem) : stem_(std::move(stem)), lock_(stem_ + ".lock") {
  // Only the death of its process makes a lock stale.
  lock_.setStaleLockTime(0);
  lock_.tryLock();
}

std::vector<std::shared_ptr<RecoverySlot>> RecoverySlot::abandoned() {
  std::vector<std::shared_ptr<RecoverySlot>> found;
  // Taking the locks also clears away those that guard nothing.
  for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.clashpoint", "*.lock"}, QDir::Files, QDir::Time)) {
    std::shared_ptr<RecoverySlot> slot(new RecoverySlot(file.dir().filePath(file.baseName())));
    if (slot->lock_.isLocked() && QFile::exists(slot->stem_ + ".clashpoint")) found.push_back(std::move(slot));
  }
  return found;
}

std::filesystem::path RecoverySlot::origin() const {
  return toPath(QSettings(stem_ + ".ini", QSettings::IniFormat).value("origin").toString());
}

Project RecoverySlot::read() const { return loadProject(toPath(stem_ + ".clashpoint")); }

void RecoverySlot::write(const Project& project, const std::filesystem::path& origin) const {
  QSettings(stem_ + ".ini", QSettings::IniFormat).setValue("origin", pathText(origin));
  saveProject(project, toPath(stem_ + ".clashpoint"));
}

void RecoverySlot::discard() const {
  QFile::remove(stem_ + ".clashpoint");
  QFile::remove(stem_ + ".ini");
}

}  // namespace clashpoint
