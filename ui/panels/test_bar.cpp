#include "ui/panels/test_bar.h"

#include <QComboBox>
#include <set>

#include "ui/common/length_edit.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/session/session.h"

namespace clashpoint {

TestBar::TestBar(Session& session)
    : session_(session),
      tests_(new QComboBox),
      tolerance_(new LengthEdit(session.document.appearance, {})),
      clearance_(new LengthEdit(session.document.appearance, {})),
      problem_(wrappedLabel({}, "error")) {
  tests_->setObjectName("clashes.test");
  tests_->setAccessibleName(tr("Test"));
  tests_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  tolerance_->setObjectName("clashes.tolerance");
  tolerance_->setAccessibleName(tr("Tolerance"));
  tolerance_->setToolTip(tr("Parts that overlap by no more than this only touch. Type a length with its unit."));
  clearance_->setObjectName("clashes.clearance");
  clearance_->setAccessibleName(tr("Clearance"));
  clearance_->setToolTip(tr("The gap that parts must keep. Type a length with its unit."));
  problem_->setObjectName("clashes.length-problem");
  problem_->hide();
  QBoxLayout* lengths =
      row({plainLabel(tr("Tolerance"), "muted"), tolerance_, plainLabel(tr("Clearance"), "muted"), clearance_});
  lengths->setStretch(1, 3);
  lengths->setStretch(3, 2);
  QBoxLayout* whole = column({tests_});
  whole->addLayout(lengths);
  whole->addWidget(problem_);
  setLayout(whole);

  connect(tests_, &QComboBox::activated, this, [this] {
    const QVariant id = tests_->currentData();
    session_.shown.changeFilter(
        [&](RowFilter& filter) { filter.test = id.isValid() ? std::optional(id.toUInt()) : std::nullopt; });
  });
  connect(tolerance_, &LengthEdit::valueEdited, this, [this] {
    editChosenTests(tr("Change tolerance"), [value = tolerance_->value()](Test& test) { test.tolerance = value; });
  });
  connect(clearance_, &LengthEdit::valueEdited, this, [this] {
    editChosenTests(tr("Change clearance"), [value = clearance_->value()](Test& test) {
      test.clearance = value.value_or(0);
      test.contactOnly = test.contactOnly && !value;
    });
  });
  for (LengthEdit* length : {tolerance_, clearance_}) {
    // So that the next key is a shortcut again.
    connect(length, &QLineEdit::returnPressed, this, [length] {
      if (length->commit()) length->clearFocus();
    });
    connect(length, &LengthEdit::problemChanged, this, [this] {
      problem_->setText(tolerance_->problem().isEmpty() ? clearance_->problem() : tolerance_->problem());
      problem_->setVisible(!problem_->text().isEmpty());
    });
  }
  connect(&session.project, &CurrentProject::changed, this, [this](const Project& before) {
    if (before.tests != session_.project->tests) showTests();
  });
  connect(&session.shown, &ShownRows::filterChanged, this, [this] {
    if (shownTest_ != session_.shown.filter().test) showTests();
  });
  connect(&session.list, &ClashList::replaced, this, &TestBar::showPlaceholders);
  connect(&session.document.appearance, &Appearance::unitChanged, this, &TestBar::showPlaceholders);
  showTests();
}

bool TestBar::isChosen(const Test& test) const {
  return test.enabled && session_.shown.filter().test.value_or(test.id) == test.id;
}

void TestBar::editChosenTests(const QString& text, const std::function<void(Test&)>& change) {
  session_.project.edit(text, [&](Project& project) {
    for (Test& test : project.tests) {
      if (isChosen(test)) change(test);
    }
  });
}

void TestBar::showTests() {
  if (std::ranges::none_of(session_.project->tests, [this](const Test& test) { return isChosen(test); })) {
    session_.shown.changeFilter([](RowFilter& filter) { filter.test.reset(); });
  }
  tests_->clear();
  tests_->addItem(tr("All tests"));
  for (const Test& test : session_.project->tests) {
    if (test.enabled) tests_->addItem(qt(test.name), test.id);
  }
  shownTest_ = session_.shown.filter().test;
  tests_->setCurrentIndex(shownTest_ ? tests_->findData(*shownTest_) : 0);
  tests_->setVisible(tests_->count() > 2);
  showLengths();
}

void TestBar::showLengths() {
  std::set<std::optional<double>> tolerances;
  std::set<double> clearances;
  for (const Test& test : session_.project->tests) {
    if (!isChosen(test)) continue;
    tolerances.insert(test.tolerance);
    clearances.insert(test.clearance);
  }
  tolerancesDiffer_ = tolerances.size() > 1;
  tolerance_->setValue(tolerances.size() == 1 ? *tolerances.begin() : std::nullopt);
  const bool oneClearance = clearances.size() == 1 && *clearances.begin() > 0;
  clearance_->setValue(oneClearance ? std::optional(*clearances.begin()) : std::nullopt);
  clearance_->setPlaceholderText(clearances.size() > 1 ? tr("by test") : tr("none"));
  showPlaceholders();
}

void TestBar::showPlaceholders() {
  double least = kInfinity;
  double greatest = 0;
  if (const auto& listing = session_.list.listing(); listing && listing->review.plan().scene().partCount() > 0) {
    const Plan& plan = listing->review.plan();
    for (std::uint32_t query = 0; query < plan.queries().size(); ++query) {
      if (!isChosen(plan.testOf(query)) || plan.queries()[query].tolerance) continue;
      const auto [low, high] = listing->tolerances[query];
      least = std::min(least, low);
      greatest = std::max(greatest, high);
    }
  }
  const Appearance& appearance = session_.document.appearance;
  const QString automatic = least > greatest ? tr("auto")
                            : least == greatest
                                ? tr("%1 (auto)").arg(appearance.format(least))
                                : tr("%1 to %2").arg(appearance.format(least), appearance.format(greatest));
  tolerance_->setPlaceholderText(tolerancesDiffer_ ? tr("by test") : automatic);
}

}  // namespace clashpoint
