#pragma once

#include "core/base/progress.h"

namespace clashpoint {

/// Calls work(i) for each i below `count`, on all threads unless `count` is at most `grain`: the number of calls that
/// is worth handing to another thread. Reports progress as `stage`, and throws Cancelled when asked to stop.
void parallelFor(std::size_t count, std::size_t grain, const Progress& progress, std::string_view stage,
                 const std::function<void(std::size_t)>& work);

/// Limits the threads of all the library's work in this process; 0 for as many as the machine has.
void setThreadLimit(unsigned threads);

}  // namespace clashpoint
