#pragma once

#include <QWidget>

#include "core/scene/scene.h"

class QLineEdit;
class QModelIndex;
class QTreeView;

namespace clashpoint {

class ModelTree;
class Session;

/// The model tree, with search, show and hide, and the commands on each model.
class ModelPanel : public QWidget {
  Q_OBJECT

 public:
  explicit ModelPanel(Session& session);

 signals:
  void addWanted();
  /// The user wants to point this model at another file.
  void locateWanted(const std::string& key);

 private:
  std::vector<PartId> partsOf(const QModelIndex& index) const;
  void unfold();
  void shareSelection();
  void followSelection();
  void toggleHidden(const QModelIndex& index);
  void showMenu(const QModelIndex& index, const QPoint& at);

  Session& session_;
  ModelTree* tree_;
  QTreeView* view_;
  QLineEdit* search_ = nullptr;
  bool syncing_ = false;
};

}  // namespace clashpoint
