#include "ui/panels/selector_editor.h"

#include <QComboBox>

#include "core/review/selection.h"
#include "ui/common/widgets.h"
#include "ui/document/icons.h"
#include "ui/panels/condition_editor.h"
#include "ui/panels/wording.h"

namespace clashpoint {

SelectorEditor::SelectorEditor(const Project& project, const QString& title, const char* objectName)
    : project_(project), lineLayout_(column({})), any_(new QComboBox), count_(plainLabel({}, "muted")) {
  setObjectName(objectName);
  setRole(this, "card");
  count_->setObjectName("set.count");
  any_->addItems({tr("All of these must hold"), tr("One of these is enough")});
  auto* add = new LinkButton;
  add->setObjectName("set.add");
  add->setIcon(themedIcon("add"));
  add->setFullText(tr("Add a condition"));
  QBoxLayout* whole = column({}, 8);
  whole->setContentsMargins(12, 10, 12, 10);
  whole->addLayout(row({plainLabel(title, "heading"), nullptr, count_}));
  whole->addLayout(lineLayout_);
  whole->addLayout(row({add, nullptr, any_}));
  setLayout(whole);

  connect(any_, &QComboBox::activated, this, &SelectorEditor::changed);
  connect(add, &QToolButton::clicked, this, [this] {
    addLine({.field = lines_.empty() ? Condition::Field::Model : Condition::Field::Name});
    lines_.back()->findChild<QComboBox*>("condition.patterns")->setFocus();
    changed();
  });
}

Selector SelectorEditor::selector() const {
  Selector result{.any = any_->currentIndex() == 1};
  for (const ConditionEditor* line : lines_) result.conditions.push_back(line->condition());
  return result;
}

void SelectorEditor::setSelector(const Selector& selector) {
  qDeleteAll(std::exchange(lines_, {}));
  any_->setCurrentIndex(selector.any ? 1 : 0);
  for (const Condition& condition : selector.conditions) addLine(condition);
  count();
}

void SelectorEditor::addLine(const Condition& condition) {
  auto* line = new ConditionEditor(project_, condition);
  lines_.push_back(line);
  lineLayout_->addWidget(line);
  connect(line, &ConditionEditor::edited, this, &SelectorEditor::changed);
  connect(line, &ConditionEditor::removeWanted, this, [this, line] {
    std::erase(lines_, line);
    line->deleteLater();
    changed();
  });
}

void SelectorEditor::changed() {
  count();
  emit edited();
}

void SelectorEditor::count() {
  any_->setVisible(lines_.size() > 1);
  task_.start([this, project = project_, wanted = selector()](const Progress&) {
    const PartSet parts = selectParts(project, wanted);
    const std::size_t matching = std::count(parts.begin(), parts.end(), true);
    return [this, matching, all = parts.size()] {
      count_->setText(matching == 0     ? tr("No part matches")
                      : matching == all ? tr("All parts: %L1").arg(all)
                                        : tr("%L1 of %2").arg(matching).arg(Wording::parts(all)));
      setRole(count_, matching == 0 ? "error" : "muted");
    };
  });
}

}  // namespace clashpoint
