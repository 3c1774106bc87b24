#include "ui/panels/coverage_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QTreeWidget>

#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/panels/wording.h"
#include "ui/session/session.h"

namespace clashpoint {
namespace {

class CoverageDialog : public QDialog {
  Q_DECLARE_TR_FUNCTIONS(CoverageDialog)

 public:
  CoverageDialog(const Listing& listing, QWidget* parent) : QDialog(parent) {
    setObjectName("coverage");
    setWindowTitle(tr("What was checked"));
    const Coverage& coverage = listing.coverage;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 16);
    layout->addWidget(plainLabel(tr("%L1 of %L2 parts checked").arg(coverage.checked).arg(coverage.total), "headline"));
    addSentences(tr("Why the check cannot pass"), coverage.faults);
    addSentences(tr("Warnings"), coverage.warnings);
    layout->addWidget(modelList(listing.review.plan()), 2);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout->addWidget(buttons);
    resize(760, 480);
  }

 private:
  void addSentences(const QString& heading, const std::vector<std::string>& sentences) {
    if (sentences.empty()) return;
    auto* text = new QPlainTextEdit;
    text->setReadOnly(true);
    text->setMaximumHeight(7 * fontMetrics().height());
    for (const std::string& sentence : sentences) text->appendPlainText("• " + qt(sentence));
    text->moveCursor(QTextCursor::Start);
    layout()->addWidget(plainLabel(heading, "heading"));
    layout()->addWidget(text);
  }

  static QTreeWidget* modelList(const Plan& plan) {
    auto* tree = new QTreeWidget;
    tree->setUniformRowHeights(true);
    tree->setHeaderLabels({tr("Model, and what it skipped"), tr("Id"), tr("Outcome")});
    tree->header()->resizeSection(0, 260);
    tree->header()->resizeSection(1, 170);
    for (const auto& each : plan.scene().models()) {
      const Model& model = *each;
      QString outcome =
          model.tooCoarse() ? tr("Too coarse to check") : tr("%1 read").arg(Wording::parts(model.parts.size()));
      if (!model.skipped.empty()) outcome += tr(", %L1 skipped").arg(model.skipped.size());
      auto* item = new QTreeWidgetItem({qt(model.name), QString(), outcome});
      for (const Skipped& skipped : model.skipped) {
        auto* child = new QTreeWidgetItem(item, {qt(skipped.name), qt(skipped.id), qt(skipped.reason)});
        child->setToolTip(2, plainToolTip(qt(skipped.reason)));
      }
      tree->addTopLevelItem(item);
    }
    tree->expandAll();
    return tree;
  }
};

}  // namespace

void showCoverage(const Session& session, QWidget* parent) {
  if (!session.list.listing()) return;
  auto* dialog = new CoverageDialog(*session.list.listing(), parent);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->open();
}

}  // namespace clashpoint
