#pragma once

#include <QTimer>

#include "ui/session/checker.h"
#include "ui/session/recovery.h"

namespace clashpoint {

/// Where the project is saved, whether it needs saving, and its copy for recovery.
class ProjectStore : public QObject {
  Q_OBJECT

 public:
  /// What a save writes, taken at one moment.
  struct Draft {
    Project project;
    std::optional<Review> review;

    /// With every listed clash recorded. It takes a while on a large scene.
    Project complete() const;
  };

  ProjectStore(const CurrentProject& project, const Checker& checker, const ClashList& list);

  /// Empty until it has been saved.
  const std::filesystem::path& path() const { return path_; }
  /// Merely opening models is no work to lose, until the project has a file.
  bool modified() const;
  /// Whether another window has the project's file open.
  bool heldElsewhere();
  /// Whether something else has written the file since this window read or wrote it.
  bool changedOnDisk() const;

  Draft draft() const;
  /// The file at `path` holds `saved`, or else, for recovered work, something older.
  void attach(const std::filesystem::path& path, std::optional<Project> saved);
  /// Takes over the slot of recovered work, so that its copy lasts until that work is saved.
  void inherit(std::shared_ptr<RecoverySlot> slot);
  /// The user has saved the work or given it up.
  void discardRecovery();

 signals:
  void changed();
  void autosaveFailed(const QString& message);

 private:
  void follow();
  void autosave();

  const CurrentProject& project_;
  const ClashList& list_;
  std::filesystem::path path_;
  std::optional<Project> saved_ = Project{};
  std::string stamp_;
  std::unique_ptr<QLockFile> lock_;
  std::shared_ptr<RecoverySlot> slot_;
  QTimer autosaveDelay_;
  Task autosave_;
};

}  // namespace clashpoint
