#pragma once

#include <QTableView>

#include "ui/panels/clash_table_model.h"

namespace clashpoint {

/// Some rows of a listing.
struct ChosenRows {
  std::shared_ptr<const Listing> listing;
  std::vector<std::uint32_t> rows;
  /// Set if they are what is shown of one group.
  const Group* group = nullptr;
};

/// The clash list. What is chosen in it is what the view shows, and the other way round.
class ClashTable : public QTableView {
  Q_OBJECT

 public:
  explicit ClashTable(Session& session);

  const ChosenRows& chosen() const { return chosen_; }
  /// Chooses the line this many after the present one.
  void step(int lines);

 signals:
  void chosenChanged();

 protected:
  void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
  void keyPressEvent(QKeyEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  /// Finds a line again in the next arrangement.
  struct Bookmark {
    ClashId id = 0;
    bool isGroup = false;
  };

  void collectChosen();
  void chooseLine(int line);
  /// Selects their lines without telling the view, and says whether any is shown.
  bool selectQuietly(std::span<const Bookmark> bookmarks);
  void rememberPlace();
  void restorePlace();
  void followView();
  void toggle(int line);
  QString emptyText() const;

  Session& session_;
  ClashTableModel* model_;
  ChosenRows chosen_;
  bool syncing_ = false;

  struct Place {
    std::vector<Bookmark> bookmarks;
    int firstLine = 0;
    int scroll = 0;
    Status status = Status::New;
    RowFilter filter;
  } place_;
};

}  // namespace clashpoint
