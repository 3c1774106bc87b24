#pragma once

#include "ui/tools/view.h"

namespace clashpoint {

/// "X 1 mm   Y 0 mm   Z 3 mm".
QString coordinatesText(const Appearance& appearance, const Vec3& point, const QString& prefix = {});
/// The same without the axes along which it does not go.
QString shiftText(const Appearance& appearance, const Vec3& shift);
/// "0, 0.707, 0.707".
QString directionText(const Vec3& direction);
/// The coordinates, normal and part with tabs between them, for pasting into a spreadsheet.
QString pointText(const View& view, const SurfacePoint& point);

}  // namespace clashpoint
