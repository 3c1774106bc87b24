#pragma once

#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

namespace clashpoint::fuzz {

struct Target {
  std::string name;
  /// It may throw Error, which is how bad input is refused. Any other exception is a finding.
  std::function<void(std::string_view bytes)> run;
  /// Small valid inputs to start from.
  std::vector<std::string> seeds;
};

std::vector<Target> pairTargets();
std::vector<Target> readerTargets();
std::vector<Target> reviewTargets();
std::vector<Target> transportTargets();

inline void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(promise);
}

}  // namespace clashpoint::fuzz
