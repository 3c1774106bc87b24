#pragma once

#include <gtest/gtest.h>

#include "core/clash/detect.h"
#include "tests/core/random_shapes.h"

namespace clashpoint {

inline const Query kMillimetre{.tolerance = 1_mm};

inline std::vector<Clash> rowsOf(const SceneIndex& index, const Query& query = kMillimetre) {
  return detect(index, {&query, 1});
}

inline std::optional<Clash> judged(const Mesh& a, const Mesh& b, const Query& query = kMillimetre) {
  const std::vector<Clash> rows = rowsOf(SceneIndex(shapes::sceneOf({a, b})), query);
  return rows.empty() ? std::nullopt : std::optional(rows[0]);
}

inline std::string_view kindOf(const std::optional<Clash>& row) { return row ? name(row->kind) : "none"; }

/// What the manual promises of a length.
inline double accuracyOf(double length) { return 0.01 * length + 0.02_mm; }

inline void expectNear(const Vec3& actual, const Vec3& expected, double within = 1e-6) {
  EXPECT_LE(distance(actual, expected), within) << "it is " << actual.x << ", " << actual.y << ", " << actual.z;
}

}  // namespace clashpoint
