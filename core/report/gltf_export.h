#pragma once

#include <filesystem>

#include "core/scene/scene.h"

namespace clashpoint {

/// Writes the scene with its moves as one binary glTF file, keeping the trees, names, colours and shared meshes.
/// Throws Error, also if the path is that of one of the scene's models.
void exportGltf(const Scene& scene, const std::filesystem::path& path);

}  // namespace clashpoint
