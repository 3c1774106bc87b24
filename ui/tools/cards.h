#pragma once

#include <QCoreApplication>

#include "ui/tools/workbench.h"

namespace clashpoint {

/// The small panels that float on the view. Each shows and hides itself.
class Cards {
  Q_DECLARE_TR_FUNCTIONS(Cards)

 public:
  static QWidget* forMarkedPoint(Workbench& workbench);
  static QWidget* forFix(Workbench& workbench);
};

}  // namespace clashpoint
