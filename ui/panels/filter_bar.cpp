#include "ui/panels/filter_bar.h"

#include <QButtonGroup>
#include <QMenu>

#include "ui/common/widgets.h"
#include "ui/document/icons.h"
#include "ui/panels/wording.h"
#include "ui/session/session.h"

namespace clashpoint {
namespace {

QAction* addSwitch(QMenu& menu, const QString& text, bool on, const std::function<void()>& flip) {
  QAction* action = menu.addAction(text, flip);
  action->setCheckable(true);
  action->setChecked(on);
  return action;
}

}  // namespace

FilterBar::FilterBar(Session& session)
    : session_(session),
      shelves_(new QButtonGroup(this)),
      search_(searchBox(tr("Search parts, classes, storeys, notes"), "clashes.search")),
      narrowed_(new LinkButton) {
  const auto menuButton = [this](QToolButton* button, void (FilterBar::*fill)(QMenu&)) {
    auto* menu = new QMenu(button);
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
      menu->clear();
      (this->*fill)(*menu);
    });
    button->setMenu(menu);
    return button;
  };
  QToolButton* matrix = iconButton("matrix", tr("Model against model"), "clashes.show-matrix");
  matrix->setCheckable(true);
  narrowed_->setObjectName("clashes.clear-filter");
  narrowed_->setIcon(themedIcon("close"));
  QBoxLayout* whole = column({makeShelves()}, 8);
  whole->addLayout(row({search_, menuButton(iconButton("filter", tr("Filter")), &FilterBar::fillFilterMenu),
                        menuButton(iconButton("group", tr("Group by")), &FilterBar::fillGroupMenu), matrix},
                       2));
  whole->addWidget(narrowed_);
  setLayout(whole);

  connect(matrix, &QToolButton::toggled, this, &FilterBar::matrixWanted);
  connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
    session_.shown.changeFilter([&](RowFilter& filter) { filter.text = text.simplified(); });
  });
  connect(narrowed_, &QToolButton::clicked, this,
          [this] { session_.shown.changeFilter([](RowFilter& filter) { filter = {.shelf = filter.shelf}; }); });
  connect(&session.list, &ClashList::replaced, this, &FilterBar::showCounts);
  connect(&session.list, &ClashList::followed, this, &FilterBar::showCounts);
  connect(&session.shown, &ShownRows::filterChanged, this, &FilterBar::showFilter);
  connect(&session.shown, &ShownRows::arranged, this, &FilterBar::showFilter);
  showCounts();
  showFilter();
}

void FilterBar::startSearch() {
  search_->setFocus();
  search_->selectAll();
}

QWidget* FilterBar::makeShelves() {
  auto* strip = new QFrame;
  setRole(strip, "segments");
  strip->setLayout(row({}, 2));
  const QStringList tips{tr("Clashes that still need an answer"), tr("Approved and resolved clashes"),
                         tr("Pairs that a rule has set aside"), tr("Parts that meet within the tolerance")};
  for (int shelf = 0; shelf < tips.size(); ++shelf) {
    auto* button = new QToolButton;
    button->setObjectName(QStringLiteral("clashes.shelf-%1").arg(shelf));
    button->setCheckable(true);
    button->setToolTip(tips[shelf]);
    button->setMinimumWidth(1);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    shelves_->addButton(button, shelf);
    strip->layout()->addWidget(button);
  }
  connect(shelves_, &QButtonGroup::idClicked, this, [this](int shelf) {
    session_.shown.changeFilter([=](RowFilter& filter) { filter.shelf = static_cast<Shelf>(shelf); });
  });
  return strip;
}

void FilterBar::fillFilterMenu(QMenu& menu) {
  const RowFilter& now = session_.shown.filter();
  const auto add = [&](const QString& text, bool on, const std::function<void(RowFilter&)>& flip) {
    addSwitch(menu, text, on, [this, flip] { session_.shown.changeFilter(flip); });
  };
  add(tr("Only the selected parts"), now.parts.has_value(), [this](RowFilter& filter) {
    filter.parts = filter.parts ? std::nullopt : std::optional(session_.document.selection.parts());
  });
  std::array<std::size_t, decltype(now.hiddenKinds)().size()> kinds{};
  std::array<std::size_t, decltype(now.hiddenStatuses)().size()> statuses{};
  if (const auto& listing = session_.list.listing()) {
    for (const Row& row : listing->rows) {
      if (shelfOf(row) != now.shelf) continue;
      ++kinds[static_cast<std::size_t>(row.kind)];
      ++statuses[static_cast<std::size_t>(row.status)];
    }
  }
  const QString counted = QStringLiteral("%1\t%L2");
  menu.addSeparator();
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    if (kinds[kind] == 0 && !now.hiddenKinds[kind]) continue;
    add(counted.arg(Wording::of(static_cast<Kind>(kind))).arg(kinds[kind]), !now.hiddenKinds[kind],
        [kind](RowFilter& filter) { filter.hiddenKinds.flip(kind); });
  }
  menu.addSeparator();
  for (std::size_t status = 0; status < statuses.size(); ++status) {
    if (statuses[status] == 0 && !now.hiddenStatuses[status]) continue;
    add(counted.arg(Wording::of(static_cast<Status>(status))).arg(statuses[status]), !now.hiddenStatuses[status],
        [status](RowFilter& filter) { filter.hiddenStatuses.flip(status); });
  }
}

void FilterBar::fillGroupMenu(QMenu& menu) {
  const bool grouped = session_.shown.order().grouped;
  const auto setGrouped = [this](bool on) {
    RowOrder order = session_.shown.order();
    order.grouped = on;
    session_.shown.setOrder(order);
  };
  const auto add = [&](const QString& text, GroupBy by, double distance) {
    const Project& project = *session_.project;
    addSwitch(menu, text, grouped && project.groupBy == by && project.groupDistance == distance, [=, this] {
      session_.project.change([&](Project& changing) {
        changing.groupBy = by;
        changing.groupDistance = distance;
      });
      setGrouped(true);
    });
  };
  for (const GroupBy by : {GroupBy::Cause, GroupBy::Part, GroupBy::Storey, GroupBy::Classes}) {
    add(Wording::of(by), by, session_.project->groupDistance);
  }
  menu.addSeparator();
  for (const double distance : {0.01, 0.1, 0.5, 1.0, 3.0, 10.0}) {
    add(tr("Within %1").arg(session_.document.appearance.format(distance)), GroupBy::Distance, distance);
  }
  menu.addSeparator();
  addSwitch(menu, tr("No groups"), !grouped, [=] { setGrouped(false); });
}

void FilterBar::showCounts() {
  std::array<std::size_t, 4> counts{};
  const auto& listing = session_.list.listing();
  if (listing) {
    const Tally& totals = listing->totals;
    counts = {session_.list.openCount(), totals.clashes - totals.open, totals.setAside, totals.touches};
  }
  for (int shelf = 0; shelf < std::ssize(counts); ++shelf) {
    const QString name = Wording::of(static_cast<Shelf>(shelf));
    shelves_->button(shelf)->setText(listing ? QStringLiteral("%1 %L2").arg(name).arg(counts[shelf]) : name);
  }
}

void FilterBar::showFilter() {
  const RowFilter& filter = session_.shown.filter();
  shelves_->button(static_cast<int>(filter.shelf))->setChecked(true);
  if (search_->text().simplified() != filter.text) search_->setText(filter.text);
  const auto& arrangement = session_.shown.arrangement();
  narrowed_->setVisible(arrangement && arrangement->filter.narrows());
  if (!arrangement) return;
  const QString words = Wording::of(arrangement->filter, arrangement->listing->review.plan());
  narrowed_->setFullText(tr("%L1 shown: %2").arg(arrangement->rows.size()).arg(words));
  narrowed_->setToolTip(plainToolTip(words + '\n' + tr("Click to clear the filter.")));
}

}  // namespace clashpoint
