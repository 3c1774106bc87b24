#include "core/base/parallel.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <atomic>
#include <optional>

namespace clashpoint {

void parallelFor(std::size_t count, std::size_t grain, const Progress& progress, std::string_view stage,
                 const std::function<void(std::size_t)>& work) {
  using Range = tbb::blocked_range<std::size_t>;
  const std::size_t reportEvery = count / 100 + 1;
  std::atomic<std::size_t> done = 0;
  const auto run = [&](const Range& range) {
    for (std::size_t i = range.begin(); i < range.end(); ++i) {
      progress.throwIfCancelled();
      work(i);
      if (i % reportEvery == 0 && progress.listener) {
        progress.report(stage, static_cast<double>(done.fetch_add(reportEvery)) / static_cast<double>(count));
      }
    }
  };
  if (count <= grain) {
    run(Range(0, count));
  } else {
    // While it waits, this thread must take no work from an outer loop: it may hold a lock or its own scratch space.
    tbb::this_task_arena::isolate([&] { tbb::parallel_for(Range(0, count, grain), run); });
  }
}

void setThreadLimit(unsigned threads) {
  static std::optional<tbb::global_control> limit;
  limit.reset();
  if (threads > 0) limit.emplace(tbb::global_control::max_allowed_parallelism, threads);
}

}  // namespace clashpoint
