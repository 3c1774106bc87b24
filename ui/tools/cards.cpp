#include "ui/tools/cards.h"

#include <QApplication>
#include <QClipboard>
#include <QPushButton>

#include "ui/common/widgets.h"
#include "ui/tools/point_text.h"

namespace clashpoint {
namespace {

class Card : public QWidget {
 public:
  Card(const View& view, const char* name) : view_(view) {
    setObjectName(name);
    setAttribute(Qt::WA_NoMousePropagation);
    setAttribute(Qt::WA_NoSystemBackground);
    setCursor(Qt::ArrowCursor);
    hide();
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(view_.colours().border);
    painter.setBrush(view_.colours().panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
  }

 private:
  const View& view_;
};

QString shortened(const QString& text, const QWidget& widget) {
  return widget.fontMetrics().elidedText(text, Qt::ElideMiddle, 260);
}

}  // namespace

QWidget* Cards::forMarkedPoint(Workbench& workbench) {
  View* view = &workbench.view;
  SelectTool* select = &workbench.select;
  auto* card = new Card(*view, "marked-point");
  QLabel* name = plainLabel({}, "heading");
  QLabel* place = plainLabel();
  QLabel* normal = plainLabel({}, "muted");
  place->setObjectName("marked-point.coordinates");
  for (QLabel* label : {name, place, normal}) label->setTextInteractionFlags(Qt::TextSelectableByMouse);
  QToolButton* copy = iconButton("copy", tr("Copy the coordinates, normal and part"), "marked-point.copy");
  QToolButton* keep = iconButton("tool-point", tr("Keep this point in the list"), "marked-point.keep");
  auto* layout = new QVBoxLayout(card);
  layout->setContentsMargins(12, 6, 8, 10);
  layout->setSpacing(2);
  layout->addLayout(row({name, nullptr, copy, keep}, 2));
  layout->addWidget(place);
  layout->addWidget(normal);

  const auto show = [=] {
    const std::optional<SurfacePoint>& marked = select->marked();
    card->setVisible(marked.has_value());
    if (!marked) return;
    name->setText(shortened(view->nameOf(marked->part), *name));
    place->setText(coordinatesText(view->document.appearance, marked->point));
    normal->setText(tr("Normal %1").arg(directionText(marked->normal)));
  };
  QObject::connect(select, &SelectTool::markChanged, card, show);
  QObject::connect(&view->document.appearance, &Appearance::unitChanged, card, show);
  QObject::connect(copy, &QToolButton::clicked, card,
                   [=] { QApplication::clipboard()->setText(pointText(*view, *select->marked())); });
  QObject::connect(keep, &QToolButton::clicked, card, [=] {
    view->document.points.add(*select->marked());
    select->mark({});
  });
  return card;
}

QWidget* Cards::forFix(Workbench& workbench) {
  View* view = &workbench.view;
  ClashDrawing* clash = &workbench.clash;
  auto* card = new Card(*view, "fix");
  QLabel* what = plainLabel({}, "heading");
  QLabel* detail = plainLabel();
  detail->setObjectName("fix.detail");
  QToolButton* other = iconButton("swap", tr("Move the other part instead"), "fix.other");
  auto* apply = new QPushButton(tr("Try It"));
  apply->setObjectName("fix.apply");
  apply->setToolTip(tr("Make this move as a trial. It can be undone, and changes no file."));
  for (QWidget* button : std::initializer_list<QWidget*>{other, apply}) button->setFocusPolicy(Qt::TabFocus);
  auto* layout = new QHBoxLayout(card);
  layout->setContentsMargins(12, 8, 10, 8);
  layout->addLayout(column({what, detail}, 2));
  layout->addSpacing(8);
  layout->addLayout(row({other, apply}));

  QObject::connect(clash, &ClashDrawing::changed, card, [=] {
    const ClashDrawing::Suggestion* best = clash->suggestion();
    card->setVisible(clash->fixable());
    apply->setVisible(best != nullptr);
    other->setVisible(clash->hasAlternative());
    setRole(detail, best && best->fix.makesNewClash ? "error" : "muted");
    if (!best) {
      what->setText(tr("Suggested fix"));
      detail->setText(clash->busy() ? tr("Looking for a move…")
                                    : tr("No straight move was found that frees these parts."));
      return;
    }
    what->setText(tr("Move %1").arg(shortened(view->nameOf(best->part), *what)));
    const QString form =
        best->fix.makesNewClash ? tr("%1\nEvery move found for it makes a new clash") : tr("%1\nMakes no new clash");
    detail->setText(form.arg(shiftText(view->document.appearance, best->fix.move)));
  });
  QObject::connect(other, &QToolButton::clicked, clash, &ClashDrawing::takeAlternative);
  QObject::connect(apply, &QPushButton::clicked, clash, &ClashDrawing::applyFix);
  return card;
}

}  // namespace clashpoint
