#include "ui/panels/tests_dialog.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QTabWidget>

#include "ui/common/widgets.h"
#include "ui/panels/rules_page.h"
#include "ui/panels/tests_page.h"
#include "ui/session/session.h"

namespace clashpoint {
namespace {

class TestsDialog : public QDialog {
  Q_DECLARE_TR_FUNCTIONS(TestsDialog)

 public:
  TestsDialog(Session& session, QWidget* parent)
      : QDialog(parent),
        session_(session),
        draft_(*session.project),
        tests_(new TestsPage(draft_, session.document.appearance)) {
    setObjectName("tests-dialog");
    setWindowTitle(tr("Tests and rules"));
    std::span<const std::size_t> counts;
    if (session.checker.state() == Checker::State::Done) counts = session.list.listing()->totals.byRule;
    tabs_->addTab(tests_, tr("Tests"));
    tabs_->addTab(new RulesPage(draft_, counts), tr("Rules"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setLayout(column({tabs_, buttons}, 10));
    layout()->setContentsMargins(18, 10, 18, 16);
    resize(900, 560);
  }

  void accept() override {
    if (!tests_->commit()) return tabs_->setCurrentWidget(tests_);
    session_.project.edit(tr("Change tests and rules"), [this](Project& project) {
      project.tests = draft_.tests;
      project.rules = draft_.rules;
    });
    QDialog::accept();
  }

 private:
  Session& session_;
  Project draft_;
  TestsPage* tests_;
  QTabWidget* tabs_ = new QTabWidget;
};

}  // namespace

void showTestsDialog(Session& session, QWidget* parent) {
  auto* dialog = new TestsDialog(session, parent);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->open();
}

}  // namespace clashpoint
