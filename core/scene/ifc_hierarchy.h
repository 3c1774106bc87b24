#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clashpoint {

/// The class, then every class of product that it is derived from in IFC 2x3, 4 or 4x3. Empty for an empty class.
std::vector<std::string> classAndAncestors(std::string_view type);

/// "IfcWall" for the "IFCWALL" of a file. An unknown class stays as it is.
std::string spelledClass(std::string_view capitals);

}  // namespace clashpoint
