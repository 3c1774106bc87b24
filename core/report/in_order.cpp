#include "core/report/in_order.h"

#include <algorithm>

#include "core/base/parallel.h"

namespace clashpoint {

void writeInOrder(AtomicFile& file, std::size_t count, const std::function<void(std::size_t, std::string&)>& append,
                  const Progress& progress) {
  constexpr std::size_t kRun = 256;
  std::vector<std::string> buffers(128);
  for (std::size_t first = 0; first < count; first += kRun * buffers.size()) {
    const std::size_t runs = std::min(buffers.size(), (count - first + kRun - 1) / kRun);
    parallelFor(runs, 1, {.stop = progress.stop}, {}, [&](std::size_t run) {
      // Out of the vector, whose neighbouring strings share a cache line.
      std::string text = std::move(buffers[run]);
      text.clear();
      const std::size_t start = first + run * kRun;
      for (std::size_t i = start; i < std::min(count, start + kRun); ++i) append(i, text);
      buffers[run] = std::move(text);
    });
    progress.report("Writing the report", static_cast<double>(first) / static_cast<double>(count));
    for (std::size_t run = 0; run < runs; ++run) file.write(buffers[run]);
  }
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
