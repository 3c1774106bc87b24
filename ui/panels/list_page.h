#pragma once

#include <QWidget>

class QBoxLayout;
class QListWidget;
class QToolButton;

namespace clashpoint {

/// Named things that can be switched on and off, on the left, and a form for the chosen one on the right.
class ListPage : public QWidget {
  Q_OBJECT

 protected:
  ListPage();

  /// -1 if the list is empty.
  int current() const;
  /// Appends an entry and chooses it.
  void append(const QString& name, bool enabled);
  void rename(const QString& name);
  void choose(int index);

  /// Fills the form, and says whether this entry may be removed.
  virtual bool fill(int index) = 0;
  virtual void enable(int index, bool enabled) = 0;
  virtual void remove(int index) = 0;

  QToolButton* addButton() const { return add_; }
  QBoxLayout* form() const { return form_; }

 private:
  void showCurrent();

  QListWidget* list_;
  QToolButton* add_;
  QToolButton* remove_;
  QBoxLayout* form_;
};

}  // namespace clashpoint
