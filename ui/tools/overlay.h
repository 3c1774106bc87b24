#pragma once

#include <QWidget>

#include "ui/tools/workbench.h"

namespace clashpoint {

/// A clear sheet over the picture, on which the tools draw, with the cards for the marked point and the suggested fix.
/// Being a widget of its own, it is redrawn on every mouse move without a triangle being drawn again.
class Overlay : public QWidget {
  Q_OBJECT

 public:
  Overlay(Workbench& workbench, QWidget& viewport);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  Workbench& workbench_;
};

}  // namespace clashpoint
