#pragma once

#include <optional>

#include "core/scene/model.h"

namespace clashpoint {

/// What the user may say about a file. The defaults take it at its word.
struct ModelOptions {
  /// Used only if the file states no unit. Without it: millimetres for STL, else metres.
  std::optional<Unit> unit;
  /// Replaces the up axis that the file or its format gives.
  std::optional<UpAxis> upAxis;
  /// Added last, in metres along the world's axes.
  Vec3 offset{};
  /// Off, the model stays in its own coordinates: it takes neither its own map conversion nor another model's.
  bool mapConversion = true;

  bool operator==(const ModelOptions&) const = default;
};

}  // namespace clashpoint
