#include "ui/panels/tests_page.h"

#include <QCheckBox>

#include "ui/common/length_edit.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/panels/selector_editor.h"

namespace clashpoint {

TestsPage::TestsPage(Project& draft, const Appearance& appearance)
    : draft_(draft),
      name_(new QLineEdit),
      a_(new SelectorEditor(draft, tr("Set A"), "test.a")),
      againstB_(new QCheckBox(tr("Test it against another set, rather than against itself"))),
      b_(new SelectorEditor(draft, tr("Set B"), "test.b")),
      tolerance_(new LengthEdit(appearance, tr("auto"))),
      clearance_(new LengthEdit(appearance, tr("none"))),
      contactOnly_(new QCheckBox(tr("Only ask which parts meet: quicker, with no kinds or depths"))),
      problem_(wrappedLabel({}, "error")) {
  setObjectName("tests");
  name_->setObjectName("test.name");
  againstB_->setObjectName("test.against-b");
  form()->addLayout(row({plainLabel(tr("Name"), "muted"), name_}));
  form()->addLayout(column({a_, againstB_, b_}, 10));
  form()->addLayout(
      row({plainLabel(tr("Tolerance"), "muted"), tolerance_, plainLabel(tr("Clearance"), "muted"), clearance_}));
  form()->addWidget(contactOnly_);
  form()->addWidget(problem_);
  form()->addStretch();

  connect(name_, &QLineEdit::textEdited, this, &TestsPage::store);
  for (QCheckBox* box : {againstB_, contactOnly_}) connect(box, &QCheckBox::clicked, this, &TestsPage::store);
  for (SelectorEditor* set : {a_, b_}) connect(set, &SelectorEditor::edited, this, &TestsPage::store);
  for (LengthEdit* length : {tolerance_, clearance_}) {
    connect(length, &LengthEdit::valueEdited, this, &TestsPage::store);
    connect(length, &LengthEdit::problemChanged, this, [this, length] { problem_->setText(length->problem()); });
  }
  connect(addButton(), &QToolButton::clicked, this, [this] {
    if (!commit()) return;
    append(qt(draft_.addTest(tr("Test %1").arg(draft_.tests.size() + 1).toStdString()).name), true);
    name_->setFocus();
    name_->selectAll();
  });
  for (const Test& test : draft.tests) append(qt(test.name), test.enabled);
  choose(0);
}

bool TestsPage::commit() { return tolerance_->commit() && clearance_->commit(); }

bool TestsPage::fill(int index) {
  const Test& test = draft_.tests[index];
  name_->setText(qt(test.name));
  a_->setSelector(test.a);
  againstB_->setChecked(test.b.has_value());
  b_->setSelector(test.b.value_or(Selector{}));
  b_->setVisible(test.b.has_value());
  tolerance_->setValue(test.tolerance);
  clearance_->setValue(test.clearance > 0 ? std::optional(test.clearance) : std::nullopt);
  contactOnly_->setChecked(test.contactOnly);
  clearance_->setEnabled(!test.contactOnly);
  return draft_.tests.size() > 1;
}

void TestsPage::store() {
  Test& test = draft_.tests[current()];
  if (const QString name = name_->text().trimmed(); !name.isEmpty()) test.name = name.toStdString();
  test.a = a_->selector();
  test.b = againstB_->isChecked() ? std::optional(b_->selector()) : std::nullopt;
  test.tolerance = tolerance_->value();
  test.clearance = clearance_->value().value_or(0);
  test.contactOnly = contactOnly_->isChecked();
  clearance_->setEnabled(!test.contactOnly);
  b_->setVisible(test.b.has_value());
  rename(qt(test.name));
}

}  // namespace clashpoint
