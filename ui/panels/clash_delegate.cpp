#include "ui/panels/clash_delegate.h"

#include <QPainter>

#include "ui/document/document.h"
#include "ui/document/icons.h"
#include "ui/panels/wording.h"

namespace clashpoint {
namespace {

QRect half(const QRect& area, int which) {
  return {area.left(), area.top() + which * area.height() / 2, area.width(), area.height() / 2};
}

/// Breaks a title that is too wide between its two sides, or else at the space nearest its middle.
std::array<QString, 2> brokenInTwo(const QString& title, const QFont& font, int width) {
  if (QFontMetrics(font).horizontalAdvance(title) <= width) return {title, {}};
  const qsizetype middle = title.size() / 2;
  qsizetype at = title.indexOf(QLatin1String(" against "));
  for (qsizetype reach = 0; at < 0 && reach < middle; ++reach) {
    at = title[middle + reach] == ' ' ? middle + reach : title[middle - reach] == ' ' ? middle - reach : -1;
  }
  if (at < 0) at = middle;
  return {title.left(at), title.mid(at).trimmed()};
}

bool isAbsent(const ClashLine& line) { return line.group == nullptr && (line.gone || !line.row->live()); }

}  // namespace

void ClashDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
  const ThemeColours& colours = document_.appearance.colours();
  const ClashLine line = model_.line(index.row());
  painter->save();
  if (line.nested) painter->fillRect(option.rect, colours.window);
  if (option.state.testFlag(QStyle::State_Selected)) painter->fillRect(option.rect, option.palette.highlight());
  painter->fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1, colours.raised);

  QRect area = option.rect.adjusted(0, 5, -6, -6);
  const std::array<Pen, 2> pens = index.column() == ClashTableModel::kParts   ? markParts(*painter, area, line)
                                  : index.column() == ClashTableModel::kClash ? markKind(*painter, area, line)
                                                                              : statusPens(line);
  if (index.column() == ClashTableModel::kStatus) area.adjust(6, 0, 0, 0);
  std::array<QString, 2> texts{index.data().toString(), index.data(ClashTableModel::kSecondLineRole).toString()};
  if (index.column() == ClashTableModel::kParts && line.group != nullptr) {
    texts = brokenInTwo(texts[0], option.font, area.width());
  }
  // Exporters put what tells two parts apart at the end of their names.
  const bool names = index.column() == ClashTableModel::kParts && line.group == nullptr;
  const Qt::TextElideMode cut = names ? Qt::ElideMiddle : Qt::ElideRight;
  for (const int which : {0, 1}) {
    QFont font = option.font;
    font.setBold(pens[which].bold);
    painter->setFont(font);
    painter->setPen(pens[which].colour);
    painter->drawText(texts[1].isEmpty() ? area : half(area, which), Qt::AlignVCenter | Qt::TextSingleLine,
                      QFontMetrics(font).elidedText(texts[which], cut, area.width()));
  }
  painter->restore();
}

std::array<ClashDelegate::Pen, 2> ClashDelegate::markParts(QPainter& painter, QRect& area,
                                                           const ClashLine& line) const {
  const ThemeColours& colours = document_.appearance.colours();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  area.adjust(kGutter + (line.nested ? 14 : 0), 0, 0, 0);
  if (line.group != nullptr) {
    themedIcon(line.expanded ? "down" : "right").paint(&painter, {area.left() - 22, area.center().y() - 7, 16, 16});
    const QString count = QStringLiteral("%L1").arg(line.count);
    const int height = painter.fontMetrics().height() + 2;
    const int width = std::max(height, painter.fontMetrics().horizontalAdvance(count) + 12);
    const QRect pill(area.right() - width, area.center().y() - height / 2 + 1, width, height);
    painter.setBrush(colours.raised);
    painter.drawRoundedRect(pill, height / 2.0, height / 2.0);
    painter.setPen(colours.text);
    painter.drawText(pill, Qt::AlignCenter, count);
    area.setRight(pill.left() - 6);
    return {Pen{colours.text}, Pen{colours.text}};
  }
  std::array<Pen, 2> pens;
  for (const int side : {0, 1}) {
    painter.setBrush(isAbsent(line) ? colours.border : side == 0 ? colours.sideA : colours.sideB);
    painter.drawEllipse(QPointF(area.left() - 13, QRectF(half(area, side)).center().y()), 3.5, 3.5);
    const bool selected = document_.selection.contains(side == 0 ? line.row->a : line.row->b);
    pens[side] = {selected ? colours.accent : isAbsent(line) ? colours.mutedText : colours.text, selected};
  }
  return pens;
}

std::array<ClashDelegate::Pen, 2> ClashDelegate::markKind(QPainter& painter, QRect& area, const ClashLine& line) const {
  const ThemeColours& colours = document_.appearance.colours();
  const Kind kind = line.row->kind;
  const bool quiet = isAbsent(line) || !line.row->open();
  const QColor colour = quiet ? colours.mutedText : isTooClose(kind) ? colours.tooClose : colours.clash;
  iconOf(kind, colour).paint(&painter, {area.left() + 4, area.center().y() - 8, 18, 18});
  area.adjust(28, 0, 0, 0);
  return {Pen{isAbsent(line) ? colours.mutedText : colours.text}, Pen{colours.mutedText}};
}

std::array<ClashDelegate::Pen, 2> ClashDelegate::statusPens(const ClashLine& line) const {
  const ThemeColours& colours = document_.appearance.colours();
  const Presence presence = line.group != nullptr ? Presence::Found : line.row->presence;
  const Status status = line.group != nullptr && line.row->open() ? line.group->status : line.row->status;
  QColor colour = colours.text;
  if (line.row->setAside()) {
    colour = colours.mutedText;
  } else if (line.gone || presence == Presence::ClearedByMove || !line.row->open()) {
    colour = colours.cleared;
  } else if (presence == Presence::MadeByMove) {
    colour = colours.clash;
  } else if (status == Status::New) {
    colour = colours.accent;
  }
  return {Pen{colour}, Pen{colours.mutedText}};
}

}  // namespace clashpoint
