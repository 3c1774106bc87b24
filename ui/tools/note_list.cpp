#include "ui/tools/note_list.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include "ui/common/widgets.h"

namespace clashpoint {
namespace {

constexpr int kPadding = 4;

class NoteDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    const auto lines = static_cast<int>(index.data().toString().count('\n') + 1);
    return {0, lines * option.fontMetrics.height() + 2 * kPadding};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);
    painter->save();
    painter->setPen(option.palette.color(QPalette::Text));
    QRect line = option.rect.adjusted(kPadding, kPadding, -kPadding, 0);
    QFont font = option.font;
    font.setBold(true);
    for (const QString& text : index.data().toString().split('\n')) {
      painter->setFont(font);
      painter->drawText(line, Qt::AlignTop, painter->fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
      line.translate(0, option.fontMetrics.height());
      font.setBold(false);
      font.setPointSizeF(QFontInfo(option.font).pointSizeF() * 0.9);
      painter->setOpacity(0.75);
    }
    painter->restore();
  }
};

}  // namespace

NoteList::NoteList(const char* name) {
  setObjectName(name);
  setItemDelegate(new NoteDelegate(this));
  setUniformItemSizes(true);
  setMinimumHeight(48);
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setVerticalScrollMode(ScrollPerPixel);
}

void NoteList::setNotes(const QList<QStringList>& notes) {
  const bool grows = notes.size() > count();
  if (count() > notes.size()) clear();
  for (int row = 0; row < notes.size(); ++row) {
    QListWidgetItem* note = row < count() ? item(row) : new QListWidgetItem(this);
    note->setText(QStringList(notes[row]).replaceInStrings("\n", " ").join('\n'));
    note->setToolTip(plainToolTip(note->text()));
  }
  if (grows) scrollToBottom();
}

QLayout* NoteList::titled(const QString& title, std::initializer_list<QWidget*> buttons) {
  setAccessibleName(title);
  QBoxLayout* heading = clashpoint::row({plainLabel(title, "heading"), nullptr}, 0);
  for (QWidget* button : buttons) heading->addWidget(button);
  QBoxLayout* layout = column({}, 2);
  layout->addLayout(heading);
  layout->addWidget(this, 1);
  return layout;
}

}  // namespace clashpoint
