#pragma once

#include <QAction>

#include "ui/tools/workbench.h"

namespace clashpoint {

/// The viewport's actions, in the groups that menus and tool bars show. They are children of `owner`.
class Commands : public QObject {
  Q_OBJECT

 public:
  Commands(Workbench& workbench, QWidget& owner);

  QList<QAction*> toolBar;
  QList<QAction*> viewMenu;
  QList<QAction*> toolsMenu;
  QList<QAction*> exports;
  QList<QAction*> contextMenu;

  QAction* named(const char* name) const { return owner_.findChild<QAction*>(name); }

 private:
  struct Entry {
    const char* name;
    QString text;
    const char* icon = nullptr;
    QString shortcut = {};
  };

  QAction* add(const Entry& entry, const std::function<void()>& act);
  QAction* addSwitch(const Entry& entry, bool on, const std::function<void(bool)>& set);
  QAction* addMenu(const Entry& entry, const QList<QAction*>& actions);
  /// A null name stands for a separator.
  QList<QAction*> listOf(std::initializer_list<const char*> names);

  void addTools();
  void addCamera();
  void addVisibility();
  void addColours();
  void addSelection();
  void addExports();

  Workbench& workbench_;
  View& view_;
  QWidget& owner_;
};

}  // namespace clashpoint
