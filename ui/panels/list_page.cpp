#include "ui/panels/list_page.h"

#include <QListWidget>
#include <QScrollArea>

#include "ui/common/widgets.h"

namespace clashpoint {

ListPage::ListPage()
    : list_(new QListWidget),
      add_(iconButton("add", tr("Add"), "page.add")),
      remove_(iconButton("remove", tr("Remove"), "page.remove")),
      form_(column({}, 10)) {
  setRole(list_, "card");
  list_->setFixedWidth(230);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  add_->setText(tr("Add"));
  add_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  auto* sheet = new QWidget;
  sheet->setLayout(form_);
  auto* scroller = new QScrollArea;
  scroller->setWidget(sheet);
  scroller->setWidgetResizable(true);
  scroller->setFrameShape(QFrame::NoFrame);
  QBoxLayout* left = column({list_});
  left->addLayout(row({add_, nullptr, remove_}));
  QBoxLayout* whole = row({}, 16);
  whole->setContentsMargins(0, 12, 0, 0);
  whole->addLayout(left);
  whole->addWidget(scroller, 1);
  setLayout(whole);

  connect(list_, &QListWidget::currentRowChanged, this, &ListPage::showCurrent);
  connect(list_, &QListWidget::itemChanged, this,
          [this](QListWidgetItem* item) { enable(list_->row(item), item->checkState() == Qt::Checked); });
  connect(remove_, &QToolButton::clicked, this, [this] {
    remove(current());
    const QSignalBlocker quiet(list_);
    delete list_->currentItem();
    showCurrent();
  });
}

int ListPage::current() const { return list_->currentRow(); }

void ListPage::append(const QString& name, bool enabled) {
  auto* item = new QListWidgetItem(name);
  item->setCheckState(enabled ? Qt::Checked : Qt::Unchecked);
  list_->addItem(item);
  list_->setCurrentItem(item);
}

void ListPage::rename(const QString& name) { list_->currentItem()->setText(name); }

void ListPage::choose(int index) {
  const QSignalBlocker quiet(list_);
  list_->setCurrentRow(index);
  showCurrent();
}

void ListPage::showCurrent() {
  form_->parentWidget()->setEnabled(current() >= 0);
  remove_->setEnabled(current() >= 0 && fill(current()));
}

}  // namespace clashpoint
