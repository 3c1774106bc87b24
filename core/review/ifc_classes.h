#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/scene/ifc_hierarchy.h"
#include "core/scene/model.h"

namespace clashpoint {

/// "IfcWall" for "IfcWallStandardCase", which says only how the wall was modelled.
std::string_view plainClass(std::string_view type);

bool isGlobalId(std::string_view text);

/// For each node, its parent if that is an IFC element, as a stair is to its flights; otherwise kNoIndex.
std::vector<std::uint32_t> enclosingElements(const Model& model);

}  // namespace clashpoint
