#include "core/clash/clash.h"

namespace clashpoint {

double defaultTolerance(const Model& a, const Model& b) {
  const double usual = a.source == Source::Ifc || b.source == Source::Ifc ? 1_mm : 0.05_mm;
  return std::max({usual, a.meshingError, b.meshingError, a.rounding, b.rounding});
}

double toleranceOf(const Scene& scene, const Query& query, PartId a, PartId b) {
  return query.tolerance ? *query.tolerance : defaultTolerance(scene.modelOf(a), scene.modelOf(b));
}

}  // namespace clashpoint
