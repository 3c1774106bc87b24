#include "tests/benchmarks/table.h"

#include <fmt/core.h>

#include <chrono>

namespace clashpoint::bench {
namespace {

std::string formatTime(double seconds) {
  if (seconds >= 1) return fmt::format("{:.2f} s", seconds);
  return seconds >= 1e-3 ? fmt::format("{:.3g} ms", seconds * 1e3) : fmt::format("{:.3g} µs", seconds * 1e6);
}

}  // namespace

double secondsOf(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double bestSeconds(const std::function<void()>& work) {
  double best = secondsOf(work);
  double spent = best;
  for (int runs = 1; runs < 2 || (runs < 15 && spent < 1); ++runs) {
    const double seconds = secondsOf(work);
    best = std::min(best, seconds);
    spent += seconds;
  }
  return best;
}

void Table::add(const Row& row) {
  allAgree_ = allAgree_ && row.agrees;
  fmt::print("| {} | {} | {} | {} | {} | {:.2f} | {}{} |\n", row.work, scene_, formatTime(row.seconds), row.peer,
             formatTime(row.peerSeconds), row.peerSeconds / row.seconds, row.agrees ? "" : "DISAGREE: ", row.answers);
  std::fflush(stdout);
}

}  // namespace clashpoint::bench
