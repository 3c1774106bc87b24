#include "ui/tools/overlay.h"

#include <QBoxLayout>

#include "ui/tools/cards.h"

namespace clashpoint {

Overlay::Overlay(Workbench& workbench, QWidget& viewport) : QWidget(&viewport), workbench_(workbench) {
  setAttribute(Qt::WA_NoSystemBackground);
  setAttribute(Qt::WA_TransparentForMouseEvents);
  connect(&workbench.view, &View::sketchChanged, this, qOverload<>(&QWidget::update));

  // The cards are the viewport's own children, since those of this sheet would get no clicks.
  auto* layout = new QVBoxLayout(&viewport);
  layout->setSizeConstraint(QLayout::SetNoConstraint);
  layout->setContentsMargins(12, 12, 12, 12);
  layout->addStretch();
  for (QWidget* card : {Cards::forMarkedPoint(workbench), Cards::forFix(workbench)}) {
    layout->addWidget(card, 0, Qt::AlignLeft);
    connect(this, &QObject::destroyed, card, [card] { delete card; });
  }
}

void Overlay::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  workbench_.sketch(painter, true);
}

}  // namespace clashpoint
