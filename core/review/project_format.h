#pragma once

#include <array>
#include <string_view>

namespace clashpoint::format {

// The words of the project file, in the order of their enums. Saved files hold them, so they never change.

inline constexpr std::string_view kName = "clashpoint-project";
inline constexpr unsigned kVersion = 1;

template <std::size_t Count>
using Words = std::array<std::string_view, Count>;

inline constexpr Words<6> kPresences{"found", "made_by_move", "cleared_by_move",
                                     "fixed", "part_removed", "not_checked"};
inline constexpr Words<7> kRules{"own_opening", "joined_walls", "one_element", "connected_fittings",
                                 "same_model",  "same_parent",  "sets"};
inline constexpr Words<5> kGroupings{"cause", "part", "storey", "classes", "distance"};
inline constexpr Words<3> kAxes{"x", "y", "z"};

template <std::size_t Count>
constexpr std::string_view wordFor(auto value, const Words<Count>& words) {
  return words.at(static_cast<std::size_t>(value));
}

}  // namespace clashpoint::format
