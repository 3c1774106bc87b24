#include "ui/tools/section_panel.h"

#include <QCheckBox>
#include <QPushButton>

#include "ui/common/length_edit.h"
#include "ui/common/widgets.h"
#include "ui/document/icons.h"

namespace clashpoint {

SectionPanel::SectionPanel(Workbench& workbench) : workbench_(workbench) {
  setWindowTitle(tr("Section"));
  setObjectName("section-panel");
  auto* box = new QPushButton(themedIcon("section-box"), tr("Box"));
  box->setToolTip(tr("Box the chosen clash or the selection"));
  auto* clear = new QPushButton(tr("Remove"));
  connect(box, &QPushButton::clicked, &workbench.section, &SectionTool::box);
  connect(clear, &QPushButton::clicked, this, [this] { workbench_.view.setSection({}); });

  auto* layout = new QVBoxLayout(this);
  for (int axis = 0; axis < 3; ++axis) layout->addLayout(makeAxisRow(axis));
  layout->addLayout(row({box, clear, nullptr}));
  layout->addWidget(wrappedLabel(tr("Click a face to cut along it, then drag the round handle."), "muted"));
  layout->addStretch();
}

QLayout* SectionPanel::makeAxisRow(int axis) {
  View* view = &workbench_.view;
  auto* on = new QCheckBox;
  on->setObjectName(QStringLiteral("section.%1").arg(axisLetter(axis).toLower()));
  auto* place = new LengthEdit(view->document.appearance, {}, LengthEdit::Sign::Any);
  place->setObjectName(on->objectName() + ".place");
  place->setAccessibleName(tr("Place of the plane"));
  QToolButton* flip = iconButton("swap", tr("Keep the other side"));

  const auto cuttingFace = [=] { return view->section().cuts[2 * axis] ? 2 * axis : 2 * axis + 1; };
  const auto placeNow = [=] {
    return dot(view->section().centreOf(cuttingFace()), view->section().frame.rotation[axis]);
  };
  const auto show = [=] {
    const Section& section = view->section();
    const int cuts = section.cuts[2 * axis] + section.cuts[2 * axis + 1];
    const std::array turned{tr("Across"), tr("Upwards"), tr("Along the face")};
    on->setText(section.frame.rotation == Mat3(1) ? tr("%1 plane").arg(axisLetter(axis)) : turned[axis]);
    on->setChecked(cuts > 0);
    flip->setEnabled(cuts == 1);
    place->setEnabled(cuts == 1);
    place->setValue(cuts == 1 ? std::optional(placeNow()) : std::nullopt);
  };
  connect(view, &View::sectionChanged, this, show);
  connect(on, &QCheckBox::clicked, this, [=, this](bool checked) {
    workbench_.section.setPlane(axis, checked);
    show();
  });
  connect(flip, &QToolButton::clicked, this, [=, this] { workbench_.section.flip(axis); });
  connect(place, &LengthEdit::valueEdited, this, [=] {
    Section section = view->section();
    section.push(cuttingFace(), (place->value().value_or(placeNow()) - placeNow()) * (cuttingFace() % 2 ? 1 : -1));
    view->setSection(section);
  });
  connect(place, &LengthEdit::problemChanged, this, [=] { place->setToolTip(plainToolTip(place->problem())); });
  show();
  return row({on, place, flip});
}

}  // namespace clashpoint
