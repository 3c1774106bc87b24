#pragma once

#include <QAbstractItemModel>

#include "core/review/project.h"
#include "ui/common/task.h"
#include "ui/panels/tree_shape.h"

namespace clashpoint {

class Session;

/// The project's models, read or not, and the nodes of those on the stage.
class ModelTree : public QAbstractItemModel {
  Q_OBJECT

 public:
  enum Column : std::uint8_t { kName, kEye, kColumnCount };
  /// A few letters to the right of the name, and their colour.
  static constexpr int kNoteRole = Qt::UserRole;
  static constexpr int kNoteColourRole = Qt::UserRole + 1;

  ModelTree(Session& session, QObject* parent);

  QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
  QModelIndex parent(const QModelIndex& index) const override;
  int rowCount(const QModelIndex& parent = {}) const override;
  int columnCount(const QModelIndex& /*parent*/ = {}) const override { return kColumnCount; }
  QVariant data(const QModelIndex& index, int role) const override;

  void setSearch(const QString& search);

  /// The model that an item is, or is in. Null if it has just left the project.
  const ProjectModel* modelOf(const QModelIndex& index) const;
  /// The parts at and under an item run from `first` up to `second`.
  std::pair<PartId, PartId> partsOf(const QModelIndex& index) const;
  /// Invalid if the search leaves it out.
  QModelIndex indexOf(PartId part) const;

 private:
  struct Branch {
    std::string key;
    /// Null if the model is not on the stage.
    std::shared_ptr<const TreeShape> shape;
    PartId firstPart = 0;
  };
  struct Item {
    const Branch& branch;
    std::uint32_t node;
    bool isModel;
  };

  void rebuild();
  void show(std::vector<Branch> branches);
  Item itemAt(const QModelIndex& index) const;
  QModelIndex indexAt(std::size_t branch, std::uint32_t node, int column) const;
  QVariant modelData(const QModelIndex& index, int role) const;
  QVariant nodeData(const QModelIndex& index, int role) const;
  QIcon eyeOf(const QModelIndex& index) const;

  Session& session_;
  QString search_;
  std::vector<Branch> branches_;
  /// Numbers every item of every branch in one run, for QModelIndex::internalId().
  std::vector<quintptr> firstIds_;
  Task task_;
};

}  // namespace clashpoint
