#pragma once

#include <QColor>
#include <QIcon>

namespace clashpoint {

/// resources/icons/<name>.svg, drawn in `colour` or else in the text colour of whichever theme is on at the time.
/// The files are 24 × 24, with round strokes 1.75 wide in "currentColor", and are listed in icons.qrc.
QIcon themedIcon(const QString& name, const QColor& colour = {});

}  // namespace clashpoint
