#pragma once

#include <QFileSystemWatcher>
#include <QTimer>
#include <map>

#include "ui/session/loader.h"

namespace clashpoint {

/// Notices when the files of a loaded model are no longer those that were read.
class FileWatch : public QObject {
  Q_OBJECT

 public:
  FileWatch(const CurrentProject& project, const Loader& loader);

  /// The loaded models whose files have changed, less those being read again.
  std::vector<ProjectModel> outdated() const;

 signals:
  /// Comes once the files have rested for a moment.
  void outdatedChanged();

 private:
  using Stamps = std::map<std::filesystem::path, std::string>;

  void remember(const std::string& key);
  void watch();
  void compare();

  const CurrentProject& project_;
  const Loader& loader_;
  /// Both by the models' keys. A stamp is taken before reading, to catch a file that is replaced while it is read.
  std::map<std::string, std::string> beforeReading_;
  std::map<std::string, Stamps> read_;
  Stamps reported_;
  QFileSystemWatcher watcher_;
  QTimer rest_;
};

}  // namespace clashpoint
