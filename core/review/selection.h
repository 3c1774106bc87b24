#pragma once

#include "core/clash/clash.h"
#include "core/review/project.h"

namespace clashpoint {

/// One flag for each part of sceneOf(project).
PartSet selectParts(const Project& project, const Selector& selector);

/// The values that a field takes in the loaded models, sorted, for an editor to offer. For Field::Property they are
/// the values of `property` or, if that is empty, the names of the properties.
std::vector<std::string> choicesFor(const Project& project, Condition::Field field, std::string_view property = {});

}  // namespace clashpoint
