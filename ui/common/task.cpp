#include "ui/common/task.h"

namespace clashpoint {

Task::Task() { thread_.setMaxThreadCount(1); }

Task::~Task() {
  stop_.request_stop();
  thread_.clear();
  thread_.waitForDone();
}

void Task::start(Work work) {
  stop_.request_stop();
  thread_.clear();
  stop_ = {};
  const auto listen = [this](std::string_view stage, double done) {
    const std::scoped_lock lock(positionLock_);
    position_.stage = stage;
    position_.done = done;
  };
  listen({}, 0);
  thread_.start([this, work = std::move(work), progress = Progress{listen, stop_.get_token()}]() mutable {
    Finish finish = attempt(work, progress);
    work = nullptr;
    deliver(progress, [this, finish = std::move(finish)] {
      running_ = false;
      if (finish) finish();
      emit runningChanged();
    });
  });
  if (!std::exchange(running_, true)) emit runningChanged();
}

void Task::cancel() {
  stop_.request_stop();
  thread_.clear();
  if (std::exchange(running_, false)) emit runningChanged();
}

Task::Position Task::position() const {
  const std::scoped_lock lock(positionLock_);
  return position_;
}

void Task::deliver(const Progress& progress, Finish finish) {
  const auto unlessCancelled = [stop = progress.stop, finish = std::move(finish)] {
    if (!stop.stop_requested()) finish();
  };
  QMetaObject::invokeMethod(this, unlessCancelled, Qt::QueuedConnection);
}

Task::Finish Task::attempt(const Work& work, const Progress& progress) {
  try {
    return work(progress);
  } catch (const std::bad_alloc&) {
    return [this] { emit failed(tr("There is not enough memory. Close other programs, or open fewer models.")); };
  } catch (const std::exception& error) {
    return [this, message = QString::fromUtf8(error.what())] { emit failed(message); };
  }
}

}  // namespace clashpoint
