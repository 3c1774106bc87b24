#include "ui/panels/matrix_view.h"

#include <QHeaderView>
#include <QScrollBar>

#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/session/session.h"

namespace clashpoint {

MatrixView::MatrixView(Session& session) : session_(session) {
  setObjectName("clashes.matrix");
  setAccessibleName(tr("Model against model"));
  setEditTriggers(NoEditTriggers);
  setSelectionMode(NoSelection);
  setTabKeyNavigation(false);
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
  horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance("0,000") + 8);
  verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
  verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);

  connect(this, &QTableWidget::cellClicked, this, [this](int row, int column) {
    const std::pair<std::size_t, std::size_t> cell = std::minmax(row, column);
    session_.shown.changeFilter(
        [&](RowFilter& filter) { filter.models = filter.models == cell ? std::nullopt : std::optional(cell); });
  });
  connect(horizontalScrollBar(), &QScrollBar::rangeChanged, this, &QWidget::updateGeometry);
  connect(&session.shown, &ShownRows::arranged, this, &MatrixView::refresh);
  connect(&session.document.appearance, &Appearance::themeChanged, this, &MatrixView::refresh);
}

QSize MatrixView::sizeHint() const {
  const int rows = std::min(verticalHeader()->length(), 8 * verticalHeader()->defaultSectionSize());
  const int scrollBar = horizontalScrollBar()->maximum() > 0 ? horizontalScrollBar()->sizeHint().height() : 0;
  return {200, horizontalHeader()->sizeHint().height() + rows + scrollBar + 2 * frameWidth()};
}

void MatrixView::showEvent(QShowEvent* event) {
  QTableWidget::showEvent(event);
  refresh();
}

void MatrixView::refresh() {
  if (isHidden()) return;
  const auto& listing = session_.list.listing();
  const int count = listing ? static_cast<int>(listing->matrix.size()) : 0;
  setRowCount(count);
  setColumnCount(count);
  std::size_t most = 1;
  for (int model = 0; model < count; ++model) most = std::max(most, std::ranges::max(listing->matrix[model]));

  const ThemeColours& colours = session_.document.appearance.colours();
  const auto nameOf = [&](int model) { return qt(listing->review.plan().scene().models()[model]->name); };
  for (int row = 0; row < count; ++row) {
    const QString name = fontMetrics().elidedText(nameOf(row), Qt::ElideMiddle, count > 4 ? 100 : 150);
    setVerticalHeaderItem(row, new QTableWidgetItem(QStringLiteral("%1  %2").arg(row + 1).arg(name)));
    for (int column = 0; column < count; ++column) {
      const std::size_t open = listing->matrix[row][column];
      const std::pair<std::size_t, std::size_t> pair = std::minmax(row, column);
      const bool chosen = session_.shown.filter().models == pair;
      auto* cell = new QTableWidgetItem(open > 0 ? QStringLiteral("%L1").arg(open) : QStringLiteral("–"));
      QColor heat = colours.clash;
      heat.setAlphaF(open == 0 ? 0.F : static_cast<float>(0.1 + 0.4 * std::sqrt(static_cast<double>(open) / most)));
      cell->setBackground(chosen ? colours.accent : heat);
      cell->setForeground(chosen ? colours.panel : open > 0 ? colours.text : colours.mutedText);
      cell->setTextAlignment(Qt::AlignCenter);
      cell->setToolTip(plainToolTip(tr("%1 against %2").arg(nameOf(row), nameOf(column))));
      setItem(row, column, cell);
    }
  }
  updateGeometry();
}

}  // namespace clashpoint
