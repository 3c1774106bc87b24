#pragma once

#include <string>
#include <string_view>

namespace clashpoint::ifc {

/// "IfcWall" for the "IFCWALL" of a file. An unknown class stays as it is.
std::string className(std::string_view type);

}  // namespace clashpoint::ifc
