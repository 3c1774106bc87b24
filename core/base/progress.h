#pragma once

#include <functional>
#include <stop_token>
#include <string_view>

namespace clashpoint {

/// How long work says where it is and learns that it should stop. The default does neither.
struct Progress {
  /// Gets what is being done and the share of it that is done. Called from any thread, also from several at once.
  std::function<void(std::string_view stage, double done)> listener;
  std::stop_token stop;

  /// Throws Cancelled once a stop is requested.
  void report(std::string_view stage, double done) const;
  void throwIfCancelled() const;
};

}  // namespace clashpoint
