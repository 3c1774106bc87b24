#pragma once

#include "core/review/json_writer.h"
#include "core/review/review.h"

namespace clashpoint {

struct ModelFacts {
  const Model* model = nullptr;
  /// Counting every instance of a mesh.
  std::size_t triangles = 0;
  /// Parts whose surface has holes or free edges.
  std::size_t openParts = 0;
  /// With the trial moves.
  Box bounds;
};

std::vector<ModelFacts> factsOfModels(const SceneIndex& index);

/// Writes the member "models".
void writeModels(JsonWriter& json, const SceneIndex& index);

/// Writes the object that names a part.
void writePart(JsonWriter& json, const PartText& part);

/// Writes the members "assignee" and "comments", unless they are empty.
void writeNotes(JsonWriter& json, const Notes& notes);

/// To a nanometre, which drops the noise from the last digits.
inline double tidy(double metres) { return std::round(metres * 1e9) / 1e9; }
inline Vec3 tidy(const Vec3& point) { return {tidy(point.x), tidy(point.y), tidy(point.z)}; }

}  // namespace clashpoint
