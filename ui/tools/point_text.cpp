#include "ui/tools/point_text.h"

#include "ui/tools/sketch.h"

namespace clashpoint {
namespace {

QString componentsText(const Appearance& appearance, const Vec3& vector, double least, const QString& prefix = {}) {
  QStringList components;
  for (int axis = 0; axis < 3; ++axis) {
    if (std::abs(vector[axis]) >= least)
      components << prefix + axisLetter(axis) + QStringLiteral(" ") + appearance.format(vector[axis]);
  }
  return components.join(QStringLiteral("   "));
}

}  // namespace

QString coordinatesText(const Appearance& appearance, const Vec3& point, const QString& prefix) {
  return componentsText(appearance, point, 0, prefix);
}

QString shiftText(const Appearance& appearance, const Vec3& shift) {
  return componentsText(appearance, shift, 0.001_mm);
}

QString directionText(const Vec3& direction) {
  // Adding zero turns -0 into 0.
  const Vec3 rounded = round(direction * 1000.0) / 1000.0 + 0.0;
  return QStringLiteral("%1, %2, %3").arg(rounded.x).arg(rounded.y).arg(rounded.z);
}

QString pointText(const View& view, const SurfacePoint& point) {
  const Appearance& appearance = view.document.appearance;
  QString part = view.nameOf(point.part);
  // A spreadsheet would run it as a formula.
  if (!part.isEmpty() && QStringLiteral("=+-@").contains(part.front())) part.prepend('\'');
  return QStringList{appearance.format(point.point.x), appearance.format(point.point.y),
                     appearance.format(point.point.z), '(' + directionText(point.normal) + ')', part}
      .join('\t');
}

}  // namespace clashpoint
