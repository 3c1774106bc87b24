#pragma once

#include <QAbstractTableModel>
#include <unordered_set>

#include "ui/session/arrangement.h"

namespace clashpoint {

class Session;

/// What one line of the table stands for.
struct ClashLine {
  /// For a group, its first row.
  const Row* row = nullptr;
  const Review* review = nullptr;
  /// Null for a clash.
  const Group* group = nullptr;
  std::uint32_t count = 1;
  bool expanded = false;
  /// A clash under its group.
  bool nested = false;
  /// The drag in progress has taken it off this shelf.
  bool gone = false;
};

/// Groups and their clashes as one flat table, because QTreeView visits every row at each change and QTableView only
/// those in sight. The clashes that a drag brings onto the shelf stand at the top until it ends.
class ClashTableModel : public QAbstractTableModel {
  Q_OBJECT

 public:
  enum Column : std::uint8_t { kParts, kClash, kStatus, kColumnCount };
  /// Each cell has two lines of text.
  static constexpr int kSecondLineRole = Qt::UserRole;

  ClashTableModel(Session& session, QObject* parent);

  int rowCount(const QModelIndex& parent = {}) const override;
  int columnCount(const QModelIndex& parent = {}) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
  void sort(int column, Qt::SortOrder order) override;

  const std::shared_ptr<const Arrangement>& arrangement() const { return arrangement_; }
  ClashLine line(int number) const;
  /// The line's indices in the arrangement's listing; none for a clash that a drag is making.
  std::span<const std::uint32_t> rowsOf(int number) const;

  void setExpanded(int number, bool expanded);
  /// The line of a clash, whose group is opened if need be, or else of that group. -1 if it is not shown.
  int reveal(ClashId id, bool asGroup);

 private:
  struct Place {
    std::uint32_t entry;
    /// In the entry; kNoIndex for a group's own line.
    std::uint32_t member;
  };

  void rebuild();
  void layOut();
  void followMove();
  int madeCount() const { return static_cast<int>(made_.size()); }
  std::array<QString, 2> textOf(const ClashLine& line, int column) const;
  std::array<QString, 2> statusOf(const ClashLine& line) const;

  Session& session_;
  std::shared_ptr<const Arrangement> arrangement_;
  std::vector<Row> made_;
  std::vector<Place> places_;
  std::vector<int> firstPlaces_;  // for each entry
  std::unordered_set<GroupId> expanded_;
};

}  // namespace clashpoint
