#pragma once

#include <string_view>

namespace clashpoint {

/// IFC and STEP share the text form ISO 10303-21. Refuses a text that lacks its first or last line,
/// since both libraries read what there is of a cut-off file. Returns the text between those lines, inclusive.
std::string_view wholePart21(std::string_view text, std::string_view formatName);

}  // namespace clashpoint
