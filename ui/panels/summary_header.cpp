#include "ui/panels/summary_header.h"

#include <QPushButton>

#include "ui/common/widgets.h"
#include "ui/document/icons.h"
#include "ui/panels/coverage_dialog.h"
#include "ui/panels/wording.h"
#include "ui/session/session.h"

namespace clashpoint {

SummaryHeader::SummaryHeader(Session& session)
    : session_(session),
      icon_(new QLabel),
      headline_(plainLabel({}, "headline")),
      detail_(wrappedLabel({}, "muted")),
      coverage_(new LinkButton),
      again_(new QPushButton(tr("Check again"))) {
  headline_->setObjectName("clashes.headline");
  headline_->setMinimumWidth(1);
  detail_->setObjectName("clashes.detail");
  coverage_->setObjectName("clashes.coverage");
  coverage_->setToolTip(tr("What was checked, and what was not"));
  again_->setObjectName("clashes.check-again");
  QBoxLayout* text = column({headline_}, 0);
  QBoxLayout* under = row({detail_, coverage_});
  under->setStretchFactor(detail_, 1);
  text->addLayout(under);
  QBoxLayout* whole = row({icon_}, 10);
  whole->addLayout(text, 1);
  whole->addWidget(again_);
  setLayout(whole);

  connect(again_, &QPushButton::clicked, &session.checker, &Checker::resume);
  connect(coverage_, &QToolButton::clicked, this, [this] { showCoverage(session_, this); });
  connect(&session.checker, &Checker::stateChanged, this, &SummaryHeader::refresh);
  connect(&session.list, &ClashList::replaced, this, &SummaryHeader::refresh);
  connect(&session.list, &ClashList::followed, this, &SummaryHeader::refresh);
  connect(&session.document.appearance, &Appearance::themeChanged, this, &SummaryHeader::refresh);
  refresh();
}

SummaryHeader::Answer SummaryHeader::answer() const {
  const ThemeColours& colours = session_.document.appearance.colours();
  switch (session_.checker.state()) {
    case Checker::State::NoModels:
      return {"model", colours.mutedText, tr("No models"), tr("Open some to check them.")};
    case Checker::State::Reading:
      return {"reload", colours.mutedText, tr("Reading models…"), tr("The check starts when the last one is read.")};
    case Checker::State::Checking:
      return {"reload", colours.mutedText, tr("Checking…"),
              session_.list.listing() ? tr("The list is still that of the last check.") : tr("Testing every pair.")};
    case Checker::State::Cancelled:
      return {"warning", colours.tooClose, tr("Not checked"), tr("The check was cancelled.")};
    case Checker::State::Failed:
      return {"warning", colours.clash, tr("The check failed"), session_.checker.failure()};
    case Checker::State::Done:
      break;
  }
  return result();
}

SummaryHeader::Answer SummaryHeader::result() const {
  const ThemeColours& colours = session_.document.appearance.colours();
  const ClashList& list = session_.list;
  const Listing& listing = *list.listing();
  if (list.openCount() > 0) {
    const std::size_t groups = std::ranges::count_if(listing.groups.list, [](const Group& g) { return g.open > 0; });
    QStringList details;
    if (groups > 0) details << Wording::count(groups, tr("In %1 group"), tr("In %1 groups"));
    if (list.clearedCount() > 0) {
      details << Wording::count(list.clearedCount(), tr("%1 cleared by a trial move"), tr("%1 cleared by trial moves"));
    }
    return {"kind-hard", colours.clash, Wording::count(list.openCount(), tr("%1 open clash"), tr("%1 open clashes")),
            details.empty() ? tr("Made by this move") : details.join(" · ")};
  }
  if (!listing.coverage.complete()) {
    return {"warning", colours.tooClose, tr("Incomplete check"), tr("What was not checked may clash.")};
  }
  if (session_.checker.testingMoves()) return {"reload", colours.mutedText, tr("Checking…"), tr("Testing the move.")};
  if (!listing.coverage.warnings.empty()) {
    return {"warning", colours.tooClose, tr("Nothing open, but…"), tr("See the warnings before you rely on this.")};
  }
  const bool none = listing.totals.clashes + listing.totals.setAside == 0;
  return {"done", colours.cleared, none ? tr("No clashes") : tr("No open clashes"),
          none ? tr("Every test passes.") : tr("All are closed or set aside.")};
}

void SummaryHeader::refresh() {
  const Answer shown = answer();
  icon_->setPixmap(themedIcon(shown.icon, shown.colour).pixmap(QSize(30, 30), devicePixelRatioF()));
  headline_->setText(shown.headline);
  detail_->setText(shown.detail);

  const Checker::State state = session_.checker.state();
  again_->setVisible(state == Checker::State::Cancelled || state == Checker::State::Failed);
  coverage_->setVisible(state == Checker::State::Done);
  if (state != Checker::State::Done) return;
  const Coverage& coverage = session_.list.listing()->coverage;
  const ThemeColours& colours = session_.document.appearance.colours();
  const bool clean = coverage.complete() && coverage.warnings.empty();
  coverage_->setIcon(clean ? themedIcon("done", colours.cleared) : themedIcon("warning", colours.tooClose));
  coverage_->setFullText(tr("%L1 of %L2 checked").arg(coverage.checked).arg(coverage.total));
}

}  // namespace clashpoint
