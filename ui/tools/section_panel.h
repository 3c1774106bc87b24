#pragma once

#include <QWidget>

#include "ui/tools/workbench.h"

namespace clashpoint {

/// Turns each section plane on and off, and puts it at a typed place.
class SectionPanel : public QWidget {
  Q_OBJECT

 public:
  explicit SectionPanel(Workbench& workbench);

 private:
  QLayout* makeAxisRow(int axis);

  Workbench& workbench_;
};

}  // namespace clashpoint
