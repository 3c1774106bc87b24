#include "core/report/in_order.h"

#include <tbb/parallel_pipeline.h>

#include <algorithm>

namespace clashpoint {

void writeInOrder(AtomicFile& file, std::size_t count, const std::function<void(std::size_t, std::string&)>& append,
                  const Progress& progress) {
  constexpr std::size_t kRun = 256;
  constexpr std::size_t kRunsAtOnce = 32;
  // No more runs are under way than there are buffers, and they end in order, so each has one to itself.
  std::vector<std::string> buffers(kRunsAtOnce);
  std::size_t next = 0;
  const auto begin = [&](tbb::flow_control& control) {
    if (next * kRun >= count) control.stop();
    return next++;
  };
  const auto fill = [&](std::size_t run) {
    std::string& text = buffers[run % kRunsAtOnce];
    text.clear();
    for (std::size_t i = run * kRun; i < std::min(count, (run + 1) * kRun); ++i) append(i, text);
    return run;
  };
  const auto write = [&](std::size_t run) {
    progress.report("Writing the report", static_cast<double>(run * kRun) / static_cast<double>(count));
    file.write(buffers[run % kRunsAtOnce]);
  };
  using enum tbb::filter_mode;
  tbb::parallel_pipeline(kRunsAtOnce, tbb::make_filter<void, std::size_t>(serial_in_order, begin) &
                                          tbb::make_filter<std::size_t, std::size_t>(parallel, fill) &
                                          tbb::make_filter<std::size_t, void>(serial_in_order, write));
  progress.throwIfCancelled();
}

void writeJsonEntries(AtomicFile& file, std::size_t count, const JsonEntryWriter& writeEntry,
                      const Progress& progress) {
  const auto append = [&](std::size_t i, std::string& out) {
    out += i == 0 ? "\n    " : ",\n    ";
    JsonWriter json(out);
    writeEntry(json, i);
    if (i + 1 == count) out += "\n  ";
  };
  writeInOrder(file, count, append, progress);
}

}  // namespace clashpoint
