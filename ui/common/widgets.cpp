#include "ui/common/widgets.h"

#include <QApplication>
#include <QStyleOptionToolButton>
#include <QStylePainter>

#include "ui/document/icons.h"

namespace clashpoint {
namespace {

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<QWidget*> widgets, int spacing) {
  auto* layout = new QBoxLayout(direction);
  layout->setContentsMargins({});
  layout->setSpacing(spacing);
  for (QWidget* widget : widgets) {
    if (widget != nullptr) {
      layout->addWidget(widget);
    } else {
      layout->addStretch();
    }
  }
  return layout;
}

}  // namespace

QLabel* plainLabel(const QString& text, const char* role) {
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setText(text);
  label->setProperty("role", role);
  return label;
}

QLabel* wrappedLabel(const QString& text, const char* role) {
  QLabel* label = plainLabel(text, role);
  label->setWordWrap(true);
  // Otherwise one long word sets the width of the window.
  label->setMinimumWidth(1);
  return label;
}

QString plainToolTip(const QString& text) {
  return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString withoutMnemonic(QString text) { return text.replace('&', "&&"); }

void finishTyping() {
  if (auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget())) field->clearFocus();
}

void setRole(QWidget* widget, const char* role) {
  if (widget->property("role") == role) return;
  widget->setProperty("role", role);
  widget->style()->unpolish(widget);
  widget->style()->polish(widget);
}

QToolButton* iconButton(const QString& icon, const QString& toolTip, const char* objectName) {
  auto* button = new QToolButton;
  button->setObjectName(objectName);
  button->setIcon(themedIcon(icon));
  button->setIconSize({18, 18});
  button->setToolTip(toolTip);
  button->setAccessibleName(toolTip);
  button->setPopupMode(QToolButton::InstantPopup);
  return button;
}

QLineEdit* searchBox(const QString& placeholder, const char* objectName) {
  auto* search = new QLineEdit;
  search->setObjectName(objectName);
  search->setPlaceholderText(placeholder);
  search->setAccessibleName(placeholder);
  search->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
  QAction* clear = search->addAction(themedIcon("close"), QLineEdit::TrailingPosition);
  clear->setVisible(false);
  QObject::connect(clear, &QAction::triggered, search, &QLineEdit::clear);
  QObject::connect(search, &QLineEdit::textChanged, clear,
                   [clear](const QString& text) { clear->setVisible(!text.isEmpty()); });
  return search;
}

QBoxLayout* row(std::initializer_list<QWidget*> widgets, int spacing) {
  return box(QBoxLayout::LeftToRight, widgets, spacing);
}

QBoxLayout* column(std::initializer_list<QWidget*> widgets, int spacing) {
  return box(QBoxLayout::TopToBottom, widgets, spacing);
}

LinkButton::LinkButton() {
  setProperty("role", "link");
  setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  setIconSize({14, 14});
  setCursor(Qt::PointingHandCursor);
}

void LinkButton::setFullText(const QString& text) { setText(withoutMnemonic(text)); }

void LinkButton::paintEvent(QPaintEvent* /*event*/) {
  QStyleOptionToolButton option;
  initStyleOption(&option);
  option.text = fontMetrics().elidedText(
      text(), Qt::ElideRight, width() - (icon().isNull() ? 0 : iconSize().width()) - 10, Qt::TextShowMnemonic);
  QStylePainter(this).drawComplexControl(QStyle::CC_ToolButton, option);
}

}  // namespace clashpoint
