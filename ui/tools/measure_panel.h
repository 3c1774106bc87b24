#pragma once

#include <QWidget>

#include "ui/tools/workbench.h"

namespace clashpoint {

/// The measurements and the picked points, and the unit that they are shown in.
class MeasurePanel : public QWidget {
  Q_OBJECT

 public:
  explicit MeasurePanel(Workbench& workbench);

 private:
  QLayout* makeOptions();
  QLayout* makeMeasurements();
  QLayout* makePoints();

  Workbench& workbench_;
  Document& document_;
};

}  // namespace clashpoint
