#include "core/load/refusals.h"

#include <fmt/format.h>

#include "core/load/limits.h"

namespace clashpoint {

void refuseIncomplete(std::string_view how) {
  throw Unreadable(fmt::format("{}. The file is incomplete: export or download it again.", how));
}

void refuseDamaged(std::string_view what) {
  throw Unreadable(fmt::format("is damaged: {}. Export or download it again.", what));
}

void refuseOverLimit(std::uint64_t limit, std::string_view things) {
  throw Unreadable(fmt::format("is past the limit of {} {}. Export it in several files.", withCommas(limit), things));
}

void checkNodeCount(double count) {
  if (count > kMaxNodes) refuseOverLimit(kMaxNodes, "parts and groups");
}

void checkNesting(std::size_t depth) {
  if (depth <= kMaxNesting) return;
  throw Unreadable(fmt::format("is nested past the limit of {} levels, or holds a part of itself.", kMaxNesting));
}

}  // namespace clashpoint
