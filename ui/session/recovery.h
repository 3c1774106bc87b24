#pragma once

#include <QLockFile>
#include <memory>

#include "core/review/project.h"

namespace clashpoint {

/// A place in the user's data folder for a copy of unsaved work. It is locked while its window is open, so one that
/// holds a copy and is not locked was left by a crash.
class RecoverySlot {
 public:
  /// A new, empty one.
  RecoverySlot();

  /// Those that crashes have left, newest first, now locked by this process.
  static std::vector<std::shared_ptr<RecoverySlot>> abandoned();

  /// Where the project is saved; empty if it never was.
  std::filesystem::path origin() const;
  /// These two throw Error, and may be called from another thread.
  Project read() const;
  void write(const Project& project, const std::filesystem::path& origin) const;
  void discard() const;

 private:
  explicit RecoverySlot(QString stem);

  QString stem_;
  QLockFile lock_;
};

}  // namespace clashpoint
