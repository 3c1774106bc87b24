#pragma once

#include <QWidget>

class QButtonGroup;
class QLineEdit;
class QMenu;
class QToolButton;

namespace clashpoint {

class LinkButton;
class Session;

/// The shelves with their counts, the search box, and the menus that filter and group the list.
class FilterBar : public QWidget {
  Q_OBJECT

 public:
  explicit FilterBar(Session& session);

  void startSearch();

 signals:
  void matrixWanted(bool wanted);

 private:
  QWidget* makeShelves();
  void fillFilterMenu(QMenu& menu);
  void fillGroupMenu(QMenu& menu);
  void showCounts();
  void showFilter();

  Session& session_;
  QButtonGroup* shelves_;
  QLineEdit* search_;
  LinkButton* narrowed_;
};

}  // namespace clashpoint
