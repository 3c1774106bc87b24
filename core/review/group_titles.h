#pragma once

#include "core/review/review.h"

namespace clashpoint {

/// The storey of part A, else that of part B.
std::string storeyTitle(const Review& review, const Row& row);

/// "IfcBeam against IfcWall", the same in either order. A part with no class goes by its model.
std::string classesTitle(const Review& review, const Row& row);

/// Says what the members, the worst first, have in common.
std::string titleOf(const Review& review, std::span<const Row> rows, std::span<const std::uint32_t> members,
                    GroupBy by);

}  // namespace clashpoint
