#include "core/load/apply_options.h"

namespace clashpoint {
namespace {

void scale(Model& model, double factor) {
  if (factor == 1) return;
  for (Mesh& mesh : model.meshes) {
    for (Vec3& vertex : mesh.vertices) vertex *= factor;
  }
  for (Part& part : model.parts) part.placement.translation *= factor;
  model.rounding *= factor;
  model.meshingError *= factor;
}

void place(Model& model, const Placement& by) {
  if (by == Placement{}) return;
  for (Part& part : model.parts) part.placement = by * part.placement;
}

}  // namespace

Mat3 upright(UpAxis axis) {
  if (axis == UpAxis::X) return {0, 0, 1, 0, 1, 0, -1, 0, 0};
  if (axis == UpAxis::Y) return {1, 0, 0, 0, 0, 1, 0, -1, 0};
  return Mat3(1);
}

void applyMapConversion(Model& model) {
  if (!model.mapConversion) return;
  scale(model, model.mapScale);
  place(model, *model.mapConversion);
}

Model applyOptions(Reading reading, const ModelOptions& options) {
  Model& model = reading.model;
  if (options.unit && model.source == Source::Mesh) {
    scale(model, metresPer(*options.unit) / model.metresPerUnit);
    model.metresPerUnit = metresPer(*options.unit);
    model.assumedUnit = options.unit;
  }
  if (options.upAxis) {
    place(model, {upright(*options.upAxis) * transpose(upright(model.upAxis))});
    model.upAxis = *options.upAxis;
  }
  if (!options.mapConversion) model.mapConversion.reset();
  applyMapConversion(model);
  place(model, Placement::shift(options.offset));
  return std::move(model);
}

}  // namespace clashpoint
