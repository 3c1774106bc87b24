#pragma once

#include "core/load/model_options.h"
#include "core/load/reading.h"

namespace clashpoint {

/// The turn that makes this axis point along Z.
Mat3 upright(UpAxis axis);

/// Puts the model into the world: unit, up axis, map conversion and offset, in that order.
Model applyOptions(Reading reading, const ModelOptions& options);

}  // namespace clashpoint
