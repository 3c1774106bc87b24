#include "ui/panels/properties_panel.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QPainter>

#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/document/icons.h"
#include "ui/panels/wording.h"

namespace clashpoint {

PropertiesPanel::PropertiesPanel(const Document& document) : document_(document) {
  setObjectName("properties");
  setWindowTitle(tr("Properties"));
  setAccessibleName(windowTitle());
  setColumnCount(2);
  setHeaderHidden(true);
  setRootIsDecorated(false);
  setUniformRowHeights(true);
  header()->resizeSection(0, 108);
  setContextMenuPolicy(Qt::ActionsContextMenu);
  QAction* copy = addAction(themedIcon("copy"), tr("Copy Value"), QKeySequence::Copy, this, [this] {
    if (currentItem() != nullptr) QApplication::clipboard()->setText(currentItem()->text(1));
  });
  copy->setShortcutContext(Qt::WidgetShortcut);

  connect(&document.selection, &Selection::changed, this, &PropertiesPanel::refresh);
  connect(&document.focus, &ClashFocus::changed, this, [this] {
    if (document_.selection.parts().empty()) refresh();
  });
  connect(&document.stage, &Stage::replaced, this, &PropertiesPanel::refresh);
  connect(&document.moves, &Moves::committed, this, &PropertiesPanel::refresh);
  connect(&document.appearance, &Appearance::unitChanged, this, &PropertiesPanel::refresh);
  connect(&document.appearance, &Appearance::themeChanged, this, &PropertiesPanel::refresh);
}

void PropertiesPanel::paintEvent(QPaintEvent* event) {
  QTreeWidget::paintEvent(event);
  if (topLevelItemCount() > 0) return;
  QPainter painter(viewport());
  painter.setPen(document_.appearance.colours().mutedText);
  painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                   tr("Select a part or a clash to see its properties."));
}

void PropertiesPanel::refresh() {
  clear();
  const std::vector<PartId>& parts = document_.selection.parts();
  if (parts.size() == 1) {
    describe(parts.front());
  } else if (!parts.empty()) {
    addHeading(Wording::parts(parts.size()));
    describeExtent(parts);
  } else if (const ClashFocus& focus = document_.focus; !focus.empty()) {
    describe(focus.clashes().empty() ? focus.sideA().front() : focus.clashes().front().a);
    describe(focus.clashes().empty() ? focus.sideB().front() : focus.clashes().front().b);
  }
}

void PropertiesPanel::describe(PartId part) {
  const Scene& scene = document_.stage.scene();
  const Model& model = scene.modelOf(part);
  const std::uint32_t nodeIndex = scene.part(part).node;
  const Node& node = model.nodes[nodeIndex];
  addHeading(qt(node.name));
  addValue(tr("Model"), qt(model.name));
  addValue(tr("Class"), qt(node.type));
  addValue(tr("Storey"), qt(model.storeyOf(nodeIndex)));
  for (const System& system : model.systems) {
    if (std::ranges::count(system.nodes, nodeIndex) > 0) addValue(tr("System"), qt(system.name));
  }
  addValue(model.source == Source::Ifc ? tr("GlobalId") : tr("Id"), qt(node.id));
  describeExtent({part});
  addValue(tr("Surface"), document_.stage.index().isOpen(part) ? tr("Open") : tr("Closed"));
  if (scene.moves().contains(part)) addValue(tr("Position"), tr("Moved on trial"));
  for (const std::uint32_t set : node.propertySets) {
    addHeading(qt(model.propertySets[set].name));
    for (const Property& property : model.propertySets[set].properties) addValue(qt(property.name), qt(property.value));
  }
}

void PropertiesPanel::describeExtent(const std::vector<PartId>& parts) {
  const SceneIndex& index = document_.stage.index();
  clashpoint::Box box;
  std::size_t triangles = 0;
  for (const PartId part : parts) {
    box.add(index.bounds(part));
    triangles += index.scene().meshOf(part).triangles.size();
  }
  // To a hundredth of a millimetre, below which the digits are only the file's rounding.
  const auto format = [this](const Vec3& value, const QString& between) {
    return Wording::triple(glm::round(value * 1e5) / 1e5, between, document_.appearance);
  };
  addValue(tr("Size X, Y, Z"), format(box.size(), " × "));
  addValue(tr("Centre"), format(box.centre(), ", "));
  addValue(tr("Triangles"), QStringLiteral("%L1").arg(triangles));
}

void PropertiesPanel::addHeading(const QString& text) {
  auto* item = new QTreeWidgetItem(this, {text, text});
  QFont bold = font();
  bold.setBold(true);
  item->setFont(0, bold);
  item->setToolTip(0, plainToolTip(text));
  item->setFirstColumnSpanned(true);
}

void PropertiesPanel::addValue(const QString& name, const QString& value) {
  if (value.isEmpty()) return;
  auto* item = new QTreeWidgetItem(this, {name, value});
  item->setForeground(0, document_.appearance.colours().mutedText);
  item->setToolTip(0, plainToolTip(name));
  item->setToolTip(1, plainToolTip(value));
}

}  // namespace clashpoint
