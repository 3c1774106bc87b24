#pragma once

#include "core/report/report.h"
#include "ui/common/task.h"

namespace clashpoint {

class Notices;
class Session;

/// Writes reports while the user works on, and reads the answers that come back in BCF.
class ReportCommands : public QObject {
  Q_OBJECT

 public:
  ReportCommands(Session& session, Notices& notices, QWidget* window);

  void exportReport();
  void importBcf();

  const Task& task() const { return task_; }
  /// A report is being written, or waits for the list to catch up.
  bool busy() const { return wanted_.has_value() || task_.running(); }
  void cancel();

 private:
  struct Request {
    QString path;
    ReportOptions options;
    bool onlyListed = false;
  };

  void writeOnceSettled();
  void write(Request request);
  void announce(const QString& path);

  Session& session_;
  Notices& notices_;
  QWidget* window_;
  std::optional<Request> wanted_;
  /// What the last revision found, for as long as the list is that revision's.
  std::optional<Changes> changes_;
  Task task_;
};

}  // namespace clashpoint
