#pragma once

#include "core/load/files.h"

namespace clashpoint {

// Each throws Unreadable. Their arguments complete a sentence.

/// "ends at line 12" or "ends within its list of faces".
[[noreturn]] void refuseIncomplete(std::string_view how);
/// "line 12 names vertex 9, but there are only 8".
[[noreturn]] void refuseDamaged(std::string_view what);
/// The limit, and what it counts: "triangles".
[[noreturn]] void refuseOverLimit(std::uint64_t limit, std::string_view things);

/// Refuses a depth past the limit, which is also where a loop of references ends.
void checkNesting(std::size_t depth);

/// A double, since the count of a file's instances may be beyond any integer.
void checkNodeCount(double count);

}  // namespace clashpoint
