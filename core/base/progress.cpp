#include "core/base/progress.h"

#include "core/base/error.h"

namespace clashpoint {

void Progress::report(std::string_view stage, double done) const {
  throwIfCancelled();
  if (listener) listener(stage, done);
}

void Progress::throwIfCancelled() const {
  if (stop.stop_requested()) throw Cancelled();
}

}  // namespace clashpoint
