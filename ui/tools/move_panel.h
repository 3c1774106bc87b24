#pragma once

#include <QWidget>

#include "ui/tools/workbench.h"

namespace clashpoint {

/// The move tool's options, typed moves, and the list of trial moves.
class MovePanel : public QWidget {
  Q_OBJECT

 public:
  explicit MovePanel(Workbench& workbench);

 private:
  QLayout* makeOptions();
  QLayout* makeTypedMove();
  QLayout* makeList();

  View& view_;
  MoveTool::Options& options_;
};

}  // namespace clashpoint
