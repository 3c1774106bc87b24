#include "ui/tools/commands.h"

#include <QActionGroup>
#include <QMenu>

#include "ui/document/icons.h"
#include "ui/tools/exports.h"

namespace clashpoint {

Commands::Commands(Workbench& workbench, QWidget& owner)
    : QObject(&owner), workbench_(workbench), view_(workbench.view), owner_(owner) {
  addTools();
  addCamera();
  addVisibility();
  addColours();
  addSelection();
  addExports();
  toolBar = listOf({"tool.select", "tool.move", "tool.point", "tool.measure", "tool.section", nullptr, "view.fit-all",
                    "view.fit-selection", "section.box", "view.x-ray", "view.markers", "view.colours"});
  viewMenu = listOf({"view.fit-all", "view.fit-selection", "view.sides", "view.orthographic", nullptr, "view.hide",
                     "view.isolate", "view.show-all", nullptr, "view.x-ray", "view.highlights", "view.markers",
                     "view.colours"});
  toolsMenu = listOf({"tool.select", "tool.move", "tool.point", "tool.measure", "tool.section", nullptr, "section.box",
                      "section.clear", nullptr, "select.assembly", "select.model", nullptr, "move.fix", "move.reset"});
  exports = listOf({"export.image", "export.points", "export.gltf"});
  contextMenu = listOf({"view.fit-selection", "view.fit-all", nullptr, "view.hide", "view.isolate", "view.show-all",
                        nullptr, "select.assembly", "select.model", nullptr, "section.box", "section.clear", nullptr,
                        "tool.move", "move.reset"});
}

QAction* Commands::add(const Entry& entry, const std::function<void()>& act) {
  QAction* action = owner_.addAction(entry.text);
  action->setObjectName(entry.name);
  if (entry.icon) action->setIcon(themedIcon(entry.icon));
  if (!entry.shortcut.isEmpty()) {
    action->setShortcut(entry.shortcut);
    action->setToolTip(
        QStringLiteral("%1 (%2)").arg(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
  }
  if (act) connect(action, &QAction::triggered, this, act);
  return action;
}

QAction* Commands::addSwitch(const Entry& entry, bool on, const std::function<void(bool)>& set) {
  QAction* action = add(entry, {});
  action->setCheckable(true);
  action->setChecked(on);
  connect(action, &QAction::triggered, this, set);
  return action;
}

QAction* Commands::addMenu(const Entry& entry, const QList<QAction*>& actions) {
  auto* menu = new QMenu(&owner_);
  menu->addActions(actions);
  // In a tool bar, a click on the button itself opens the menu too.
  QAction* action = add(entry, [menu] { menu->popup(QCursor::pos()); });
  action->setMenu(menu);
  return action;
}

QList<QAction*> Commands::listOf(std::initializer_list<const char*> names) {
  QList<QAction*> actions;
  for (const char* name : names) {
    actions << (name ? named(name) : new QAction(&owner_));
    if (!name) actions.back()->setSeparator(true);
  }
  return actions;
}

void Commands::addTools() {
  auto* group = new QActionGroup(this);
  const auto addTool = [&](const Entry& entry, Tool* tool) {
    QAction* action = addSwitch(entry, tool == &workbench_.current(), [=, this](bool) { workbench_.use(*tool); });
    group->addAction(action);
    connect(&workbench_, &Workbench::toolChanged, action,
            [=, this] { action->setChecked(tool == &workbench_.current()); });
  };
  addTool({"tool.select", tr("&Select"), "tool-select", tr("V")}, &workbench_.select);
  addTool({"tool.move", tr("&Move"), "tool-move", tr("M")}, &workbench_.move);
  addTool({"tool.point", tr("Pick &Points"), "tool-point", tr("P")}, &workbench_.point);
  addTool({"tool.measure", tr("M&easure"), "tool-measure", tr("D")}, &workbench_.measure);
  addTool({"tool.section", tr("Se&ction"), "tool-section", tr("C")}, &workbench_.section);

  const auto boxed = [this] { return view_.section().isBox(); };
  QAction* box = addSwitch({"section.box", tr("Section &Box"), "section-box", tr("B")}, false, [=, this](bool on) {
    on ? workbench_.section.box() : view_.setSection({});
    named("section.box")->setChecked(boxed());
  });
  QAction* clear =
      add({"section.clear", tr("&Remove Section"), nullptr, tr("Shift+C")}, [this] { view_.setSection({}); });
  clear->setEnabled(false);
  connect(&view_, &View::sectionChanged, this, [=, this] {
    box->setChecked(boxed());
    clear->setEnabled(view_.section().active());
  });

  QAction* fix =
      add({"move.fix", tr("Apply Suggested &Fix"), "fix", tr("Shift+M")}, [this] { workbench_.clash.applyFix(); });
  fix->setEnabled(false);
  connect(&workbench_.clash, &ClashDrawing::changed, this,
          [=, this] { fix->setEnabled(workbench_.clash.suggestion()); });
}

void Commands::addCamera() {
  add({"view.fit-all", tr("Fit &All"), "fit-all", tr("A")}, [this] { view_.frameAll(); });
  add({"view.fit-selection", tr("&Fit Selection"), "fit-selection", tr("F")}, [this] { view_.frameSelection(); });
  const auto side = [this](const Entry& entry, const Vec3& direction) {
    return add(entry, [=, this] { view_.turnTo(direction); });
  };
  addMenu({"view.sides", tr("&Look From")},
          {side({"view.front", tr("&Front"), nullptr, "1"}, {0, 1, 0}),
           side({"view.back", tr("&Back"), nullptr, "2"}, {0, -1, 0}),
           side({"view.left", tr("&Left"), nullptr, "3"}, {1, 0, 0}),
           side({"view.right", tr("&Right"), nullptr, "4"}, {-1, 0, 0}),
           side({"view.top", tr("&Top"), nullptr, "5"}, {0, 0, -1}),
           side({"view.bottom", tr("B&ottom"), nullptr, "6"}, {0, 0, 1}),
           side({"view.corner", tr("&Corner"), nullptr, "7"}, ViewCamera().forward())});
  addSwitch({"view.orthographic", tr("&Orthographic"), nullptr, tr("O")}, false,
            [this](bool on) { view_.setOrthographic(on); });
}

void Commands::addVisibility() {
  Document& document = view_.document;
  add({"view.hide", tr("&Hide Selection"), "hidden", tr("H")}, [&] {
    document.visibility.setHidden(document.selection.parts(), true);
    document.selection.clear();
  });
  add({"view.isolate", tr("&Isolate"), "isolate", tr("I")}, [&] {
    std::vector<PartId> parts = document.selection.parts();
    for (const auto* side : {&document.focus.sideA(), &document.focus.sideB()}) {
      parts.insert(parts.end(), side->begin(), side->end());
    }
    if (!parts.empty()) document.visibility.isolate(parts);
  });
  add({"view.show-all", tr("&Show All"), "shown", tr("Shift+H")}, [&] { document.visibility.showAll(); });
  addSwitch({"view.x-ray", tr("&X-Ray"), "x-ray", tr("X")}, false, [this](bool on) { view_.looks.setXRay(on); });
  addSwitch({"view.markers", tr("Clash &Markers"), "markers", tr("K")}, true,
            [this](bool on) { workbench_.markers.setShown(on); });
}

void Commands::addColours() {
  addSwitch({"view.highlights", tr("Highlight &Clashes"), nullptr, tr("L")}, true,
            [this](bool on) { view_.looks.setHighlighting(on); });
  auto* group = new QActionGroup(this);
  const auto addColouring = [&](const Entry& entry, Colouring colouring) {
    group->addAction(
        addSwitch(entry, colouring == Colouring::Own, [=, this](bool) { view_.looks.setColouring(colouring); }));
  };
  addColouring({"colour.own", tr("&Own Colours and Clashes")}, Colouring::Own);
  addColouring({"colour.model", tr("By &Model")}, Colouring::ByModel);
  addColouring({"colour.class", tr("By &Class")}, Colouring::ByClass);
  addColouring({"colour.status", tr("By &Status")}, Colouring::ByStatus);
  addMenu({"view.colours", tr("Colo&urs"), "colours"}, group->actions());
}

void Commands::addSelection() {
  Document& document = view_.document;
  const auto widen = [&document](bool wholeModel) {
    return [&document, wholeModel] {
      document.selection.set(assemblyAround(document.stage.scene(), document.selection.parts(), wholeModel));
    };
  };
  add({"select.assembly", tr("Select &Assembly"), nullptr, tr("U")}, widen(false));
  add({"select.model", tr("Select &Whole Model"), nullptr, tr("Shift+U")}, widen(true));
  add({"move.reset", tr("Pu&t Selection Back"), "undo"}, [&] { document.moves.reset(document.selection.parts()); });
  const auto enable = [&document, actions = listOf({"view.hide", "select.assembly", "select.model", "move.reset"})] {
    for (QAction* action : actions) action->setEnabled(!document.selection.parts().empty());
  };
  connect(&document.selection, &Selection::changed, this, enable);
  connect(&document.stage, &Stage::replaced, this, enable);
  enable();
}

void Commands::addExports() {
  add({"export.image", tr("Save View as &Image…")}, [this] { askAndSaveImage(workbench_, owner_); });
  add({"export.points", tr("Export &Points as CSV…")}, [this] { askAndExportPoints(view_.document, owner_); });
  add({"export.gltf", tr("Export Moved Scene as &glTF…")}, [this] { askAndExportScene(view_.document, owner_); });
}

}  // namespace clashpoint
