#pragma once

#include <QStringList>

#include "ui/common/task.h"
#include "ui/session/current_project.h"

namespace clashpoint {

/// Reads models and puts each in the project as it comes. A file that fails leaves the scene as it was.
class Loader : public QObject {
  Q_OBJECT

 public:
  explicit Loader(CurrentProject& project);

  /// Adds files to the project. If none can be read, all are taken out again. Otherwise those that cannot stay in
  /// it unread, so that the check of the rest does not pass for a check of them all.
  void add(std::span<const std::filesystem::path> paths);
  /// Reads models of the project, from the paths and with the options given here.
  void read(std::span<const ProjectModel> models);
  void remove(const std::string& key);
  void cancel();

  bool reading() const { return reading_; }
  bool isReading(std::string_view key) const;
  const Task& task() const { return task_; }

 signals:
  void readingChanged(bool reading);
  /// Comes before the file is opened.
  void aboutToRead(const clashpoint::ProjectModel& model);
  void arrived(const std::string& key);
  void failed(const QString& message);

 private:
  struct Request {
    ProjectModel model;
    /// For a new model, the keys of all that were added together.
    std::vector<std::string> batch;
  };

  void proceed();
  void take(const Request& request, const LoadResult& result);
  /// Returns the failures of the models that it takes out.
  QStringList dropIfAllFailed(std::span<const std::string> batch);
  void giveUp(const std::string& reason);

  CurrentProject& project_;
  std::vector<Request> waiting_;
  std::vector<Request> started_;
  bool reading_ = false;
  Task task_;
};

}  // namespace clashpoint
