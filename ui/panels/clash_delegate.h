#pragma once

#include <QStyledItemDelegate>

#include "ui/panels/clash_table_model.h"

namespace clashpoint {

class Document;

/// Draws the two lines of each cell of the clash table.
class ClashDelegate : public QStyledItemDelegate {
 public:
  /// The margin at the left of a line, which holds a group's arrow.
  static constexpr int kGutter = 28;

  ClashDelegate(const ClashTableModel& model, const Document& document, QObject* parent)
      : QStyledItemDelegate(parent), model_(model), document_(document) {}

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

 private:
  struct Pen {
    QColor colour;
    bool bold = false;
  };

  /// Each draws what stands left of the text, takes that room from `area`, and says how the two lines look.
  std::array<Pen, 2> markParts(QPainter& painter, QRect& area, const ClashLine& line) const;
  std::array<Pen, 2> markKind(QPainter& painter, QRect& area, const ClashLine& line) const;
  std::array<Pen, 2> statusPens(const ClashLine& line) const;

  const ClashTableModel& model_;
  const Document& document_;
};

}  // namespace clashpoint
