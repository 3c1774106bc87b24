#pragma once

#include <QKeySequence>
#include <QObject>

class QAction;
class QMenu;
class QToolBar;

namespace clashpoint {

class MainWindow;
class Session;

/// The window's commands: its menus, its tool bar, and when each is enabled.
class Menus : public QObject {
  Q_OBJECT

 public:
  explicit Menus(MainWindow& window);

 private:
  struct Command {
    const char* name;
    QString text;
    QKeySequence shortcut = {};
    const char* icon = nullptr;
  };

  QAction* add(QMenu& menu, const Command& command, const std::function<void()>& act);
  QAction* named(const char* name) const;
  void fillFileMenu(QMenu& menu);
  void fillRecentMenu(QMenu& menu);
  void fillEditMenu(QMenu& menu);
  void fillViewMenu(QMenu& menu);
  void fillReviewMenu(QMenu& menu);
  void fillHelpMenu(QMenu& menu);
  void fillToolBar();
  void enable();

  MainWindow& window_;
  Session& session_;
  QToolBar* toolBar_ = nullptr;
};

}  // namespace clashpoint
