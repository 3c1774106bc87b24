#pragma once

#include <memory>

#include "core/base/progress.h"
#include "core/scene/model.h"
#include "ui/viewport/display_mesh.h"

namespace clashpoint {

/// What drawing a model needs, whatever its colours and moves. Making one takes a while, so it is done off the UI
/// thread.
struct DisplayModel {
  explicit DisplayModel(std::shared_ptr<const Model> source, const Progress& progress = {});

  std::shared_ptr<const Model> model;
  /// One for each of the model's meshes.
  std::vector<DisplayMesh> meshes;
  /// The model's parts in groups of neighbours, each of which is drawn in one call.
  std::vector<std::vector<std::uint32_t>> chunks;
  std::vector<std::uint32_t> chunkOfPart;
};

}  // namespace clashpoint
