#pragma once

#include "core/report/camera.h"
#include "core/report/report.h"

namespace clashpoint {

/// The text of viewpoint.bcfv: it selects the group's parts, and colours those of its worst clash as the picture does.
std::string bcfViewpoint(const Report& report, const Group& group, const Camera& camera, const std::string& guid);

}  // namespace clashpoint
