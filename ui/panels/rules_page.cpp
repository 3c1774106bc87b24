#include "ui/panels/rules_page.h"

#include <QMenu>

#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/panels/selector_editor.h"
#include "ui/panels/wording.h"

namespace clashpoint {

RulesPage::RulesPage(Project& draft, std::span<const std::size_t> counts)
    : draft_(draft),
      counts_(counts.begin(), counts.end()),
      meaning_(wrappedLabel()),
      count_(wrappedLabel({}, "muted")),
      reason_(new QLineEdit),
      a_(new SelectorEditor(draft, tr("One part is in"), "rule.a")),
      b_(new SelectorEditor(draft, tr("The other is in"), "rule.b")) {
  setObjectName("rules");
  form()->addLayout(row({plainLabel(tr("Reason"), "muted"), reason_}));
  form()->addLayout(column({meaning_, count_, a_, b_, nullptr}, 10));

  connect(reason_, &QLineEdit::textEdited, this, &RulesPage::store);
  for (SelectorEditor* set : {a_, b_}) connect(set, &SelectorEditor::edited, this, &RulesPage::store);
  auto* kinds = new QMenu(this);
  addButton()->setMenu(kinds);
  const auto offer = [&](const QString& text, Rule::Kind kind) {
    kinds->addAction(text, [this, kind] {
      Rule rule{.kind = kind};
      // An empty set is every part, and would set every clash aside.
      if (kind == Rule::Kind::Sets) rule.a = rule.b = {.conditions = {Condition{.patterns = {""}}}};
      append(qt(reasonOf(draft_.rules.emplace_back(rule))), true);
    });
  };
  offer(tr("Parts of the Same Model"), Rule::Kind::SameModel);
  offer(tr("Parts with the Same Parent"), Rule::Kind::SameParent);
  offer(tr("A Pair of Sets"), Rule::Kind::Sets);
  for (const Rule& rule : draft.rules) append(qt(reasonOf(rule)), rule.enabled);
  choose(0);
}

bool RulesPage::fill(int index) {
  const Rule& rule = draft_.rules[index];
  const QStringList meanings{tr("Sets aside a door or window and the wall whose opening the file says it fills."),
                             tr("Sets aside two walls that the file says are joined."),
                             tr("Sets aside the pieces of one element."),
                             tr("Sets aside ducts, pipes and fittings that the file says are connected."),
                             tr("Sets aside any two parts of one model."),
                             tr("Sets aside two parts that stand side by side in the model tree."),
                             tr("Sets aside a pair with one part in each of these sets.")};
  meaning_->setText(meanings.value(static_cast<int>(rule.kind)));
  count_->setVisible(index < std::ssize(counts_));
  if (index < std::ssize(counts_)) {
    count_->setText(Wording::count(counts_[index], tr("It set %1 pair aside in the last check."),
                                   tr("It set %1 pairs aside in the last check.")));
  }
  reason_->setText(qt(rule.name));
  reason_->setPlaceholderText(qt(reasonOf({.kind = rule.kind})));
  a_->setSelector(rule.a);
  b_->setSelector(rule.b);
  for (SelectorEditor* set : {a_, b_}) set->setVisible(rule.kind == Rule::Kind::Sets);
  // The file's own rules could not be added again, so they are only switched off.
  return rule.kind >= Rule::Kind::SameModel;
}

void RulesPage::remove(int index) {
  draft_.rules.erase(draft_.rules.begin() + index);
  if (index < std::ssize(counts_)) counts_.erase(counts_.begin() + index);
}

void RulesPage::store() {
  Rule& rule = draft_.rules[current()];
  rule.name = reason_->text().trimmed().toStdString();
  rule.a = a_->selector();
  rule.b = b_->selector();
  rename(qt(reasonOf(rule)));
}

}  // namespace clashpoint
