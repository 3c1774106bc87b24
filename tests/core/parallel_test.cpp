#include "core/base/parallel.h"

#include <gtest/gtest.h>
#include <oneapi/tbb/task_arena.h>

#include <atomic>
#include <thread>
#include <utility>

namespace clashpoint {
namespace {

/// The pair test builds hierarchies while it holds a lock and its thread's scratch space.
TEST(ParallelFor, AThreadThatWaitsForAnInnerLoopTakesNoOuterWork) {
  constexpr int kThreads = 8;
  std::atomic<int> intrusions = 0;
  setThreadLimit(kThreads);
  tbb::task_arena(kThreads).execute([&] {
    parallelFor(200, 1, {}, {}, [&](std::size_t) {
      thread_local bool busy = false;
      if (std::exchange(busy, true)) ++intrusions;
      parallelFor(8, 1, {}, {}, [](std::size_t i) { std::this_thread::sleep_for(std::chrono::microseconds(50 * i)); });
      busy = false;
    });
  });
  setThreadLimit(0);
  EXPECT_EQ(intrusions, 0);
}

}  // namespace
}  // namespace clashpoint
