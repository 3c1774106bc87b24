#pragma once

#include "core/load/model_options.h"
#include "core/load/reading.h"

namespace clashpoint {

/// The turn that makes this axis point along Z.
Mat3 upright(UpAxis axis);

/// Takes the parts from the local grid to the map, by Model::mapScale and Model::mapConversion.
void applyMapConversion(Model& model);

/// Puts the model into the world: unit, up axis, map conversion and offset, in that order.
Model applyOptions(Reading reading, const ModelOptions& options);

}  // namespace clashpoint
