#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/scene/model.h"

namespace clashpoint {

/// The class, then every class of product that it is derived from in IFC 2x3, 4 or 4x3. Empty for an empty class.
std::vector<std::string> classAndAncestors(std::string_view type);

/// "IfcWall" for "IfcWallStandardCase", which says only how the wall was modelled.
std::string_view plainClass(std::string_view type);

bool isGlobalId(std::string_view text);

/// For each node, its parent if that is an IFC element, as a stair is to its flights; otherwise kNoIndex.
std::vector<std::uint32_t> enclosingElements(const Model& model);

}  // namespace clashpoint
