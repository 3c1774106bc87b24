#include "app/cli/terminal_progress.h"

#include <fmt/core.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace clashpoint {
namespace {

constexpr std::string_view kWipeLine = "\r\x1B[K";
constexpr std::chrono::milliseconds kPause{100};

}  // namespace

TerminalProgress::TerminalProgress() {
  if (isatty(fileno(stderr)) != 0)
    progress_.listener = [this](std::string_view stage, double done) { show(stage, done); };
}

TerminalProgress::~TerminalProgress() {
  if (shown_) fmt::print(stderr, "{}", kWipeLine);
}

void TerminalProgress::show(std::string_view stage, double done) {
  const std::scoped_lock lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (now - lastShown_ < kPause) return;
  lastShown_ = now;
  shown_ = true;
  fmt::print(stderr, "{}{:3.0f}% {:.70}", kWipeLine, done * 100, stage);
}

}  // namespace clashpoint
