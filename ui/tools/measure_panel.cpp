#include "ui/tools/measure_panel.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>

#include "ui/common/widgets.h"
#include "ui/tools/exports.h"
#include "ui/tools/note_list.h"
#include "ui/tools/point_text.h"

namespace clashpoint {
namespace {

/// The selected rows in order, or all if none is selected.
std::vector<std::size_t> chosenRows(const QListWidget& list) {
  const bool all = list.selectedItems().empty();
  std::vector<std::size_t> rows;
  for (int row = 0; row < list.count(); ++row) {
    if (all || list.item(row)->isSelected()) rows.push_back(row);
  }
  return rows;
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
  auto* list = new NoteList("measure.list");
  list->setSelectionMode(QAbstractItemView::ExtendedSelection);
  const auto fill = [=, this] {
    const View& view = workbench_.view;
    QList<QStringList> notes;
    for (const auto& [mode, clicked, from, to] : tool->measurements()) {
      notes.append({document_.appearance.format(distance(from, to)),
                    coordinatesText(document_.appearance, to - from, tr("Δ")),
                    tr("%1 to %2").arg(view.nameOf(clicked[0].part), view.nameOf(clicked[1].part))});
    }
    list->setNotes(notes);
  };
  connect(tool, &MeasureTool::changed, this, fill);
  connect(&document_.appearance, &Appearance::unitChanged, this, fill);

  QToolButton* remove = iconButton("remove", tr("Remove the selected measurements, or all"), "measure.remove");
  connect(remove, &QToolButton::clicked, this, [=] { tool->remove(chosenRows(*list)); });
  return list->titled(tr("Measurements"), {remove});
}

QLayout* MeasurePanel::makePoints() {
  PickedPoints* points = &document_.points;
  auto* list = new NoteList("points.list");
  list->setSelectionMode(QAbstractItemView::ExtendedSelection);
  const auto fill = [=, this] {
    QList<QStringList> notes;
    for (std::size_t i = 0; i < points->size(); ++i) {
      const auto [name, part, point, normal] = points->at(i);
      notes.append({QString::fromStdString(name), coordinatesText(document_.appearance, point),
                    tr("Normal %1 on %2").arg(directionText(normal), workbench_.view.nameOf(part))});
    }
    list->setNotes(notes);
  };
  connect(points, &PickedPoints::changed, this, fill);
  connect(&document_.appearance, &Appearance::unitChanged, this, fill);
  connect(list, &QListWidget::activated, this, [=, this](const QModelIndex& at) {
    const auto row = static_cast<std::size_t>(at.row());
    const QString name = QInputDialog::getText(this, tr("Rename Point"), tr("Name:"), QLineEdit::Normal,
                                               QString::fromStdString(points->at(row).name));
    if (!name.trimmed().isEmpty() && row < points->size()) points->rename(row, name.trimmed().toStdString());
  });

  QToolButton* copy = iconButton("copy", tr("Copy the selected points, or all"), "points.copy");
  QToolButton* save = iconButton("save", tr("Export the points as CSV"), "points.export");
  QToolButton* remove = iconButton("remove", tr("Remove the selected points, or all"), "points.remove");
  connect(copy, &QToolButton::clicked, this, [=, this] {
    QStringList lines;
    for (const std::size_t row : chosenRows(*list)) lines << pointText(workbench_.view, points->at(row));
    QApplication::clipboard()->setText(lines.join('\n'));
  });
  connect(save, &QToolButton::clicked, this, [this] { askAndExportPoints(document_, *this); });
  connect(remove, &QToolButton::clicked, this, [=] { points->remove(chosenRows(*list)); });
  return list->titled(tr("Points"), {copy, save, remove});
}

}  // namespace clashpoint
