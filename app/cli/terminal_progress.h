#pragma once

#include <chrono>
#include <mutex>

#include "core/base/progress.h"

namespace clashpoint {

/// One line of progress on standard error, if that is a terminal. It is wiped when this goes.
class TerminalProgress {
 public:
  TerminalProgress();
  TerminalProgress(const TerminalProgress&) = delete;
  TerminalProgress& operator=(const TerminalProgress&) = delete;
  ~TerminalProgress();

  const Progress& progress() const { return progress_; }

 private:
  void show(std::string_view stage, double done);

  Progress progress_;
  std::mutex mutex_;
  std::chrono::steady_clock::time_point lastShown_ = std::chrono::steady_clock::now();
  bool shown_ = false;
};

}  // namespace clashpoint
