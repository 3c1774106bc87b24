#pragma once

#include "core/review/review.h"

namespace clashpoint {

/// Whether the row belongs in a group.
inline bool isGrouped(const Row& row) { return !row.innocent && !row.setAside(); }

/// A part's name without the number that tells it from its like: "Joist" for "Joist 12". It is empty for a name
/// that is only a number or a GlobalId.
std::string_view nameStem(std::string_view name);

GroupId groupOfOne(const Row& row);

/// For each row, the id of its group by cause; 0 if it is in none. A recorded clash stays in its recorded group, so
/// that an issue that has been handed out keeps its members, and a new one joins those that share its cause.
std::vector<GroupId> causesOf(const Review& review, std::span<const Row> rows);

/// For each row that has both its parts, an id for whichever of them is in more clashes.
std::vector<GroupId> busiestParts(const Review& review, std::span<const Row> rows);

}  // namespace clashpoint
