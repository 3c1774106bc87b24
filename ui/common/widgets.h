#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace clashpoint {

// Names in models are anybody's text, and Qt takes text that looks like HTML for HTML. These keep it plain.

/// `role` picks a look from the style sheet: "muted", "heading", "headline", "error".
QLabel* plainLabel(const QString& text = {}, const char* role = "");
QLabel* wrappedLabel(const QString& text = {}, const char* role = "");
QString plainToolTip(const QString& text);
/// For buttons and menus, where an ampersand would mark a shortcut.
QString withoutMnemonic(QString text);

/// Has the field with the focus hand over what has been typed in it.
void finishTyping();

void setRole(QWidget* widget, const char* role);
QToolButton* iconButton(const QString& icon, const QString& toolTip, const char* objectName = "");
QLineEdit* searchBox(const QString& placeholder, const char* objectName);

/// A layout with no margins. A null widget stands for a stretch.
QBoxLayout* row(std::initializer_list<QWidget*> widgets, int spacing = 6);
QBoxLayout* column(std::initializer_list<QWidget*> widgets, int spacing = 6);

/// A button with one line of text, which is cut short to fit rather than widening its panel.
class LinkButton : public QToolButton {
 public:
  LinkButton();
  void setFullText(const QString& text);
  QSize minimumSizeHint() const override { return {40, sizeHint().height()}; }

 protected:
  void paintEvent(QPaintEvent* event) override;
};

}  // namespace clashpoint
