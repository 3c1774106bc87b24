#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace clashpoint {

/// How far the review of a clash has come.
enum class Status : std::uint8_t { New, Active, Reviewed, Approved, Resolved };

inline constexpr std::array<std::string_view, 5> kStatusNames{"new", "active", "reviewed", "approved", "resolved"};

/// The word for it in reports: "approved".
constexpr std::string_view name(Status status) { return kStatusNames.at(static_cast<std::size_t>(status)); }

}  // namespace clashpoint
