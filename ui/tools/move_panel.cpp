#include "ui/tools/move_panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QPushButton>
#include <QtMath>

#include "core/review/trial_moves.h"
#include "ui/common/length_edit.h"
#include "ui/common/widgets.h"
#include "ui/tools/note_list.h"

namespace clashpoint {
namespace {

QDoubleSpinBox* degreesBox(double least, double value, const QString& name) {
  auto* box = new QDoubleSpinBox;
  box->setRange(least, 360);
  box->setDecimals(1);
  box->setValue(value);
  box->setSuffix(QStringLiteral("°"));
  box->setButtonSymbols(QAbstractSpinBox::NoButtons);
  box->setAccessibleName(name);
  return box;
}

/// Says why the text of one of these fields is refused, and is hidden otherwise.
QLabel* problemLabel(const std::vector<LengthEdit*>& edits) {
  QLabel* label = wrappedLabel({}, "error");
  label->hide();
  for (LengthEdit* edit : edits) {
    QObject::connect(edit, &LengthEdit::problemChanged, label, [=] {
      const auto refused = std::ranges::find_if(edits, [](LengthEdit* each) { return !each->problem().isEmpty(); });
      label->setText(refused == edits.end() ? QString() : (*refused)->problem());
      label->setHidden(refused == edits.end());
    });
  }
  return label;
}

}  // namespace

MovePanel::MovePanel(Workbench& workbench) : view_(workbench.view), options_(workbench.move.options) {
  setWindowTitle(tr("Move"));
  setObjectName("move-panel");
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(makeOptions());
  layout->addLayout(makeTypedMove());
  layout->addLayout(makeList(), 1);
}

QLayout* MovePanel::makeOptions() {
  const Appearance& appearance = view_.document.appearance;
  auto* path = new QComboBox;
  path->setObjectName("move.path");
  path->addItems({tr("Along X"), tr("Along Y"), tr("Along Z"), tr("Facing the camera"), tr("Horizontally")});
  path->setCurrentIndex(static_cast<int>(options_.path));
  connect(path, &QComboBox::currentIndexChanged, this, [this](int row) { options_.path = MoveTool::Path(row); });

  auto* stop = new QCheckBox(tr("Stop at"));
  stop->setObjectName("move.stop");
  stop->setToolTip(tr("The part slides up to what is in its way, and along it"));
  auto* gap = new LengthEdit(appearance, tr("contact, or type a gap"));
  gap->setObjectName("move.gap");
  connect(stop, &QCheckBox::toggled, this, [this](bool on) { options_.stopAtContact = on; });
  connect(gap, &LengthEdit::valueEdited, this, [=, this] {
    options_.gap = gap->value().value_or(0);
    stop->setChecked(true);
  });

  auto* inSteps = new QCheckBox(tr("Steps of"));
  inSteps->setObjectName("move.steps");
  auto* step = new LengthEdit(appearance, {});
  step->setObjectName("move.step");
  step->setValue(options_.step);
  QDoubleSpinBox* degrees = degreesBox(0, options_.stepDegrees, tr("Step of a turn"));
  connect(inSteps, &QCheckBox::toggled, this, [this](bool on) { options_.inSteps = on; });
  connect(step, &LengthEdit::valueEdited, this, [=, this] { options_.step = step->value().value_or(0); });
  connect(degrees, &QDoubleSpinBox::valueChanged, this, [this](double value) { options_.stepDegrees = value; });

  auto* form = new QFormLayout;
  form->addRow(tr("Drag"), path);
  form->addRow(stop, gap);
  form->addRow(inSteps, row({step, degrees}));
  form->addRow(problemLabel({gap, step}));
  return form;
}

QLayout* MovePanel::makeTypedMove() {
  Document* document = &view_.document;
  std::vector<LengthEdit*> shifts;
  for (int axis = 0; axis < 3; ++axis) {
    shifts.push_back(new LengthEdit(document->appearance, tr("Δ%1").arg(axisLetter(axis)), LengthEdit::Sign::Any));
    shifts.back()->setObjectName(QStringLiteral("move.%1").arg(axisLetter(axis).toLower()));
    shifts.back()->setAccessibleName(shifts.back()->placeholderText());
  }
  QDoubleSpinBox* degrees = degreesBox(-360, 0, tr("Turn"));
  degrees->setObjectName("move.degrees");
  auto* about = new QComboBox;
  about->addItems({tr("about X"), tr("about Y"), tr("about Z")});
  about->setCurrentIndex(2);
  auto* go = new QPushButton(tr("Move"));
  go->setObjectName("move.go");

  const auto apply = [=] {
    if (!std::ranges::all_of(shifts, &LengthEdit::commit)) return;
    const std::vector<PartId>& parts = document->selection.parts();
    if (parts.empty()) return;
    const Vec3 shift(shifts[0]->value().value_or(0), shifts[1]->value().value_or(0), shifts[2]->value().value_or(0));
    const Vec3 middle = boundsOf(document->stage.index(), parts).centre();
    const Placement turn =
        Placement::turn(axisDirection(about->currentIndex()), qDegreesToRadians(degrees->value()), middle);
    document->moves.apply(parts, Placement::shift(shift) * turn);
  };
  connect(go, &QPushButton::clicked, this, apply);
  for (LengthEdit* edit : shifts) connect(edit, &QLineEdit::returnPressed, this, apply);
  const auto enable = [=] { go->setEnabled(!document->selection.parts().empty()); };
  connect(&document->selection, &Selection::changed, this, enable);
  enable();

  QBoxLayout* layout = column({plainLabel(tr("Move the selection by"), "heading")});
  layout->addLayout(row({shifts[0], shifts[1], shifts[2]}));
  layout->addLayout(row({degrees, about, nullptr, go}));
  layout->addWidget(problemLabel(shifts));
  return layout;
}

QLayout* MovePanel::makeList() {
  Document* document = &view_.document;
  auto* list = new NoteList("move.list");
  QToolButton* reset = iconButton("undo", tr("Put the chosen move back"), "move.list.reset");
  QToolButton* resetAll = iconButton("remove", tr("Put everything back"), "move.list.reset-all");

  const auto moves = std::make_shared<std::vector<ProposedMove>>();
  const auto enable = [=] {
    reset->setEnabled(list->currentRow() >= 0);
    resetAll->setEnabled(list->count() > 0);
  };
  const auto fill = [=] {
    QList<QStringList> notes;
    const Scene& scene = document->stage.scene();
    *moves = proposedMoves(scene);
    for (const ProposedMove& move : *moves) {
      notes.append({QString::fromStdString(partsText(scene, move)),
                    QString::fromStdString(motionText(move, document->appearance.unit()))});
    }
    list->setNotes(notes);
    enable();
  };
  connect(&document->moves, &Moves::committed, this, fill);
  connect(&document->stage, &Stage::replaced, this, fill);
  connect(&document->appearance, &Appearance::unitChanged, this, fill);
  connect(list, &QListWidget::currentRowChanged, this, enable);
  connect(list, &QListWidget::clicked, this,
          [=](const QModelIndex& at) { document->selection.set((*moves)[at.row()].parts); });
  connect(list, &QListWidget::activated, &document->selection, &Selection::frame);
  connect(reset, &QToolButton::clicked, this,
          [=] { document->moves.reset(std::vector((*moves)[list->currentRow()].parts)); });
  connect(resetAll, &QToolButton::clicked, &document->moves, &Moves::resetAll);
  fill();

  return list->titled(tr("Trial moves"), {reset, resetAll});
}

}  // namespace clashpoint
