#pragma once

#include <optional>

#include "core/scene/model.h"

namespace clashpoint {

/// What the user may say about a file. The defaults take it at its word.
struct ModelOptions {
  /// Replaces the unit of a mesh format, stated or assumed. IFC and STEP files keep theirs.
  std::optional<Unit> unit;
  /// Replaces the up axis that the file or its format gives.
  std::optional<UpAxis> upAxis;
  /// In metres. Added last, but before a map conversion that is borrowed from another model.
  Vec3 offset{};
  /// Off, the model stays in its own coordinates: it takes neither its own map conversion nor another model's.
  bool mapConversion = true;

  bool operator==(const ModelOptions&) const = default;
};

}  // namespace clashpoint
