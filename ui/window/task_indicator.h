#pragma once

#include <QTimer>
#include <QWidget>

#include "ui/common/task.h"

class QLabel;
class QProgressBar;

namespace clashpoint {

/// Shows a task's progress in the status bar, with a way to cancel it, once it has run long enough to be noticed.
class TaskIndicator : public QWidget {
  Q_OBJECT

 public:
  /// `what` is shown while the work names no stage. Work is shown only while `worthShowing`, if that is given.
  TaskIndicator(const Task& task, QString what, const std::function<void()>& cancel,
                std::function<bool()> worthShowing = {});

 private:
  void refresh();

  const Task& task_;
  QString what_;
  std::function<bool()> worthShowing_;
  QLabel* stage_;
  QProgressBar* bar_;
  QTimer poll_;
};

}  // namespace clashpoint
