#pragma once

#include <QObject>
#include <QThreadPool>
#include <mutex>

#include "core/base/progress.h"

namespace clashpoint {

/// Does one piece of work at a time off the UI thread. Destroying it cancels the work and waits for it.
class Task : public QObject {
  Q_OBJECT

 public:
  /// Takes the result of the work, on the UI thread.
  using Finish = std::function<void()>;
  /// Runs on the other thread, so it captures copies.
  using Work = std::function<Finish(const Progress&)>;

  struct Position {
    std::string stage;
    double done = 0;
  };

  Task();
  ~Task() override;

  /// Cancels any earlier work.
  void start(Work work);
  /// Returns at once. Nothing more is heard of the work.
  void cancel();

  bool running() const { return running_; }
  /// What the work last reported.
  Position position() const;

  /// For work that has something to hand over before it ends.
  void deliver(const Progress& progress, Finish finish);

 signals:
  void failed(const QString& message);
  /// It has started, ended or been cancelled. At the end, this follows the work's Finish or failed().
  void runningChanged();

 private:
  Finish attempt(const Work& work, const Progress& progress);

  std::stop_source stop_;
  bool running_ = false;
  mutable std::mutex positionLock_;
  Position position_;
  QThreadPool thread_;
};

}  // namespace clashpoint
