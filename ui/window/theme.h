#pragma once

namespace clashpoint {

struct ThemeColours;

/// Dresses every widget of the application in these colours.
void applyTheme(const ThemeColours& colours);

}  // namespace clashpoint
