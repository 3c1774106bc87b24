#include "ui/window/report_dialog.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QRadioButton>
#include <QSettings>

#include "ui/common/widgets.h"

namespace clashpoint {

ReportDialog::ReportDialog(std::size_t clashCount, std::size_t listedCount, bool narrowed, QWidget* parent)
    : QDialog(parent),
      formats_{{tr("Web page"), tr("One file with pictures, to read, print or send"), ".html"},
               {tr("BCF 2.1"), tr("Issues for Revit, Archicad and Solibri"), ".bcf"},
               {tr("BCF 3.0"), tr("The same, for programs that read the newer version"), ".bcf", BcfVersion::V30},
               {tr("Excel workbook"), tr("Sheets to sort and filter"), ".xlsx"},
               {tr("CSV"), tr("One plain table"), ".csv"},
               {tr("JSON"), tr("For scripts"), ".json"}},
      formatButtons_(new QButtonGroup(this)),
      listed_(new QRadioButton(tr("Only what the list shows now (%L1)").arg(listedCount))),
      touches_(new QCheckBox(tr("List the touches too"))),
      freeingMoves_(new QCheckBox(tr("Work out the move that frees each clash (slower)"))) {
  setObjectName("report-dialog");
  setWindowTitle(tr("Export report"));
  auto* formats = new QGridLayout;
  formats->setHorizontalSpacing(20);
  for (int index = 0; index < std::ssize(formats_); ++index) {
    auto* button = new QRadioButton(formats_[index].name);
    formatButtons_->addButton(button, index);
    formats->addWidget(button, index, 0);
    formats->addWidget(plainLabel(formats_[index].purpose, "muted"), index, 1);
  }
  const int last = QSettings().value("reportFormat").toInt();
  formatButtons_->button(std::clamp(last, 0, static_cast<int>(formats_.size()) - 1))->setChecked(true);

  auto* all = new QRadioButton(tr("All clashes (%L1), and the pairs set aside").arg(clashCount));
  connect(all, &QRadioButton::toggled, touches_, &QWidget::setEnabled);
  touches_->setEnabled(false);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  buttons->button(QDialogButtonBox::Ok)->setText(tr("Export…"));
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

  QBoxLayout* whole = column({plainLabel(tr("Format"), "heading")}, 8);
  whole->setContentsMargins(20, 16, 20, 16);
  whole->addLayout(formats);
  whole->addSpacing(10);
  whole->addLayout(column({plainLabel(tr("Contents"), "heading"), all, listed_, touches_, freeingMoves_}, 8));
  whole->addSpacing(10);
  whole->addWidget(buttons);
  setLayout(whole);
  (narrowed ? listed_ : all)->setChecked(true);
}

const ReportDialog::Format& ReportDialog::format() const { return formats_[formatButtons_->checkedId()]; }

bool ReportDialog::onlyListed() const { return listed_->isChecked(); }

bool ReportDialog::withTouches() const { return touches_->isEnabled() && touches_->isChecked(); }

bool ReportDialog::withFreeingMoves() const { return freeingMoves_->isChecked(); }

void ReportDialog::accept() {
  QSettings().setValue("reportFormat", formatButtons_->checkedId());
  QDialog::accept();
}

}  // namespace clashpoint
