#include "ui/panels/model_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

#include "ui/common/length_edit.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/panels/wording.h"
#include "ui/session/session.h"

namespace clashpoint {
namespace {

// In both boxes the first entry leaves the choice to the file, and the enum's values follow.

template <class Enum>
int entryOf(std::optional<Enum> value) {
  return value ? static_cast<int>(*value) + 1 : 0;
}

template <class Enum>
std::optional<Enum> valueOf(const QComboBox& box) {
  return box.currentIndex() == 0 ? std::nullopt : std::optional(static_cast<Enum>(box.currentIndex() - 1));
}

class ModelDialog : public QDialog {
  Q_DECLARE_TR_FUNCTIONS(ModelDialog)

 public:
  ModelDialog(Session& session, ProjectModel entry, QWidget* parent)
      : QDialog(parent), session_(session), entry_(std::move(entry)) {
    setObjectName("model-dialog");
    setWindowTitle(tr("Unit, up axis and offset"));
    const Model* model = entry_.loaded.get();
    const ModelOptions& options = entry_.options;

    const bool fixedUnit = model != nullptr && model->source != Source::Mesh;
    unit_->setObjectName("model.unit");
    unit_->addItem(model != nullptr && !model->assumedUnit ? tr("As the file states")
                   : model != nullptr && !options.unit     ? tr("%1 (assumed)").arg(Wording::of(*model->assumedUnit))
                                                           : tr("As the file or its format has it"));
    for (int unit = 0; unit <= static_cast<int>(Unit::Foot); ++unit)
      unit_->addItem(Wording::of(static_cast<Unit>(unit)));
    unit_->setCurrentIndex(fixedUnit ? 0 : entryOf(options.unit));
    unit_->setEnabled(!fixedUnit);
    upAxis_->addItems({tr("As the file or its format has it"), "X", "Y", "Z"});
    upAxis_->setCurrentIndex(entryOf(options.upAxis));
    mapConversion_->setChecked(options.mapConversion);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 16, 18, 16);
    form->setSpacing(10);
    form->addRow(wrappedLabel(pathText(entry_.path.filename()), "headline"));
    form->addRow(tr("&Unit"), unit_);
    form->addRow(tr("Up &axis"), upAxis_);
    QBoxLayout* offsets = row({});
    for (int axis = 0; axis < 3; ++axis) {
      offset_[axis] = new LengthEdit(session.document.appearance, QString("XYZ"[axis]), LengthEdit::Sign::Any);
      offset_[axis]->setObjectName(QStringLiteral("model.offset-%1").arg(axis));
      if (options.offset[axis] != 0) offset_[axis]->setValue(options.offset[axis]);
      offsets->addWidget(offset_[axis]);
    }
    form->addRow(tr("Offset"), offsets);
    form->addRow(QString(), mapConversion_);
    form->setRowVisible(mapConversion_, !options.mapConversion || (model != nullptr && model->mapConversion));
    form->addRow(problem_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);
  }

  void accept() override {
    ProjectModel wanted = entry_;
    wanted.options = {.unit = unit_->isEnabled() ? valueOf<Unit>(*unit_) : entry_.options.unit,
                      .upAxis = valueOf<UpAxis>(*upAxis_),
                      .mapConversion = mapConversion_->isChecked()};
    for (int axis = 0; axis < 3; ++axis) {
      if (!offset_[axis]->commit()) return problem_->setText(offset_[axis]->problem());
      wanted.options.offset[axis] = offset_[axis]->value().value_or(0);
    }
    if (wanted.options != entry_.options) session_.loader.read({&wanted, 1});
    QDialog::accept();
  }

 private:
  Session& session_;
  ProjectModel entry_;
  QComboBox* unit_ = new QComboBox;
  QComboBox* upAxis_ = new QComboBox;
  std::array<LengthEdit*, 3> offset_{};
  QCheckBox* mapConversion_ = new QCheckBox(tr("Place it by the &map conversion"));
  QLabel* problem_ = wrappedLabel({}, "error");
};

}  // namespace

void showModelDialog(Session& session, const ProjectModel& model, QWidget* parent) {
  auto* dialog = new ModelDialog(session, model, parent);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->open();
}

}  // namespace clashpoint
