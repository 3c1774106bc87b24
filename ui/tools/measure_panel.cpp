#include "ui/tools/measure_panel.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QTreeWidget>

#include "ui/panels/widgets.h"
#include "ui/tools/exports.h"
#include "ui/tools/point_text.h"

namespace clashpoint {
namespace {

QTreeWidget* makeTable(const char* name, const QStringList& headings) {
  auto* table = new QTreeWidget;
  table->setObjectName(name);
  table->setHeaderLabels(headings);
  table->setRootIsDecorated(false);
  table->setUniformRowHeights(true);
  table->setSelectionMode(QAbstractItemView::ExtendedSelection);
  table->setMinimumHeight(64);
  table->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
  table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
  return table;
}

/// The selected rows in order, or all if none is selected.
std::vector<std::size_t> chosenRows(const QTreeWidget& table) {
  const bool all = table.selectedItems().empty();
  std::vector<std::size_t> rows;
  for (int row = 0; row < table.topLevelItemCount(); ++row) {
    if (all || table.topLevelItem(row)->isSelected()) rows.push_back(row);
  }
  return rows;
}

/// Changes the rows in place, so that the selection stays while a part is dragged.
void showRows(QTreeWidget& table, const QList<QStringList>& rows) {
  const QSignalBlocker quiet(table);
  if (table.topLevelItemCount() > rows.size()) table.clear();
  for (int row = 0; row < rows.size(); ++row) {
    QTreeWidgetItem* item = row < table.topLevelItemCount() ? table.topLevelItem(row) : new QTreeWidgetItem(&table);
    item->setFlags(item->flags() | Qt::ItemIsEditable);
    for (int cell = 0; cell < rows[row].size(); ++cell) item->setText(cell, rows[row][cell]);
  }
}

QLayout* titled(const QString& title, std::initializer_list<QWidget*> buttons, QTreeWidget* table) {
  table->setEditTriggers(QAbstractItemView::NoEditTriggers);
  QBoxLayout* heading = row({plainLabel(title, "heading"), nullptr}, 0);
  for (QWidget* button : buttons) heading->addWidget(button);
  QBoxLayout* layout = column({}, 2);
  layout->addLayout(heading);
  layout->addWidget(table, 1);
  return layout;
}

}  // namespace

MeasurePanel::MeasurePanel(Workbench& workbench) : workbench_(workbench), document_(workbench.view.document) {
  setWindowTitle(tr("Measure"));
  setObjectName("measure-panel");
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(makeOptions());
  layout->addLayout(makeMeasurements(), 1);
  layout->addLayout(makePoints(), 1);
}

QLayout* MeasurePanel::makeOptions() {
  auto* mode = new QComboBox;
  mode->setObjectName("measure.mode");
  mode->setAccessibleName(tr("What to measure"));
  mode->addItems({tr("Point to point"), tr("Point to face"), tr("Between two parts")});
  connect(mode, &QComboBox::currentIndexChanged, this, [this](int row) {
    workbench_.measure.setMode(MeasureTool::Mode(row));
    workbench_.use(workbench_.measure);
  });

  auto* unit = new QComboBox;
  unit->setObjectName("measure.unit");
  unit->setAccessibleName(tr("Display unit"));
  for (const Unit each : {Unit::Millimetre, Unit::Centimetre, Unit::Metre, Unit::Inch, Unit::Foot}) {
    unit->addItem(each == Unit::Foot ? tr("ft and in") : QString::fromStdString(std::string(symbol(each))), int(each));
  }
  const auto showUnit = [=, this] { unit->setCurrentIndex(unit->findData(int(document_.appearance.unit()))); };
  connect(&document_.appearance, &Appearance::unitChanged, this, showUnit);
  connect(unit, &QComboBox::activated, this,
          [=, this] { document_.appearance.setUnit(Unit(unit->currentData().toInt())); });
  showUnit();
  return row({mode, nullptr, unit});
}

QLayout* MeasurePanel::makeMeasurements() {
  MeasureTool* tool = &workbench_.measure;
  QTreeWidget* table = makeTable("measure.list", {tr("Distance"), tr("ΔX"), tr("ΔY"), tr("ΔZ"), tr("From"), tr("To")});
  const auto fill = [=, this] {
    const Appearance& appearance = document_.appearance;
    QList<QStringList> rows;
    for (const auto& [mode, clicked, from, to] : tool->measurements()) {
      rows.append({appearance.format(distance(from, to)), appearance.format(to.x - from.x),
                   appearance.format(to.y - from.y), appearance.format(to.z - from.z),
                   workbench_.view.nameOf(clicked[0].part), workbench_.view.nameOf(clicked[1].part)});
    }
    showRows(*table, rows);
  };
  connect(tool, &MeasureTool::changed, this, fill);
  connect(&document_.appearance, &Appearance::unitChanged, this, fill);

  QToolButton* remove = iconButton("remove", tr("Remove the selected measurements, or all"), "measure.remove");
  connect(remove, &QToolButton::clicked, this, [=] { tool->remove(chosenRows(*table)); });
  return titled(tr("Measurements"), {remove}, table);
}

QLayout* MeasurePanel::makePoints() {
  PickedPoints* points = &document_.points;
  QTreeWidget* table = makeTable("points.list", {tr("Name"), tr("X"), tr("Y"), tr("Z"), tr("Normal"), tr("Part")});
  const auto fill = [=, this] {
    const Appearance& appearance = document_.appearance;
    QList<QStringList> rows;
    for (std::size_t i = 0; i < points->size(); ++i) {
      const auto [name, part, point, normal] = points->at(i);
      rows.append({QString::fromStdString(name), appearance.format(point.x), appearance.format(point.y),
                   appearance.format(point.z), directionText(normal), workbench_.view.nameOf(part)});
    }
    showRows(*table, rows);
  };
  connect(points, &PickedPoints::changed, this, fill);
  connect(&document_.appearance, &Appearance::unitChanged, this, fill);
  connect(table, &QTreeWidget::itemActivated, this, [=](QTreeWidgetItem* item) { table->editItem(item, 0); });
  connect(table, &QTreeWidget::itemChanged, this, [=](QTreeWidgetItem* item) {
    points->rename(table->indexOfTopLevelItem(item), item->text(0).toStdString());
  });

  QToolButton* copy = iconButton("copy", tr("Copy the selected points, or all"), "points.copy");
  QToolButton* save = iconButton("save", tr("Export the points as CSV"), "points.export");
  QToolButton* remove = iconButton("remove", tr("Remove the selected points, or all"), "points.remove");
  connect(copy, &QToolButton::clicked, this, [=, this] {
    QStringList lines;
    for (const std::size_t row : chosenRows(*table)) lines << pointText(workbench_.view, points->at(row));
    QApplication::clipboard()->setText(lines.join('\n'));
  });
  connect(save, &QToolButton::clicked, this, [this] { askAndExportPoints(document_, *this); });
  connect(remove, &QToolButton::clicked, this, [=] { points->remove(chosenRows(*table)); });
  return titled(tr("Points"), {copy, save, remove}, table);
}

}  // namespace clashpoint
