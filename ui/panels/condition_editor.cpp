#include "ui/panels/condition_editor.h"

#include <QComboBox>
#include <QCompleter>

#include "core/review/selection.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

namespace clashpoint {
namespace {

/// Names hold commas far more often than bars.
const QString kOr = QStringLiteral(" | ");
constexpr std::size_t kMostChoices = 3000;

QComboBox* typingBox(const QString& text, const QString& placeholder, const char* objectName) {
  auto* box = new QComboBox;
  box->setObjectName(objectName);
  box->setEditable(true);
  box->setInsertPolicy(QComboBox::NoInsert);
  box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
  box->completer()->setCompletionMode(QCompleter::PopupCompletion);
  box->completer()->setFilterMode(Qt::MatchContains);
  box->lineEdit()->setPlaceholderText(placeholder);
  box->setEditText(text);
  return box;
}

QStringList offered(const std::vector<std::string>& choices, bool asPatterns) {
  QStringList texts;
  for (const std::string& choice : std::span(choices).first(std::min(choices.size(), kMostChoices))) {
    texts << qt(asPatterns ? literalPattern(choice) : choice);
  }
  return texts;
}

void offer(QComboBox& box, const QStringList& choices) {
  const QSignalBlocker quiet(box);
  const QString typed = box.currentText();
  const int cursor = box.lineEdit()->cursorPosition();
  box.clear();
  box.addItems(choices);
  box.setCurrentIndex(-1);
  box.setEditText(typed);
  box.lineEdit()->setCursorPosition(cursor);
}

}  // namespace

ConditionEditor::ConditionEditor(const Project& project, const Condition& condition)
    : project_(project), field_(new QComboBox), negated_(new QComboBox) {
  field_->setObjectName("condition.field");
  field_->addItems({tr("Model"), tr("Subtree"), tr("Class"), tr("Storey"), tr("System"), tr("Name"), tr("Property")});
  field_->setCurrentIndex(static_cast<int>(condition.field));
  negated_->addItems({tr("is"), tr("is not")});
  negated_->setCurrentIndex(condition.negated ? 1 : 0);
  property_ = typingBox(qt(condition.property), tr("Its name"), "condition.property");
  QStringList patterns;
  for (const std::string& pattern : condition.patterns) patterns << qt(pattern);
  patterns_ = typingBox(patterns.join(kOr), tr("Pipe* | Duct*"), "condition.patterns");
  patterns_->setToolTip(tr("* stands for any text, and a bar between spaces for “or”."));
  QToolButton* remove = iconButton("close", tr("Remove this condition"));
  setLayout(row({field_, property_, negated_, patterns_, remove}));

  connect(remove, &QToolButton::clicked, this, &ConditionEditor::removeWanted);
  for (QComboBox* box : {field_, property_, negated_, patterns_}) {
    connect(box, &QComboBox::currentTextChanged, this, &ConditionEditor::edited);
  }
  connect(field_, &QComboBox::currentIndexChanged, this, &ConditionEditor::offerChoices);
  connect(property_, &QComboBox::currentTextChanged, this, &ConditionEditor::offerChoices);
  offerChoices();
}

Condition ConditionEditor::condition() const {
  Condition result{.field = static_cast<Condition::Field>(field_->currentIndex()),
                   .negated = negated_->currentIndex() == 1};
  if (result.field == Condition::Field::Property) result.property = property_->currentText().trimmed().toStdString();
  for (const QString& pattern : patterns_->currentText().split(kOr))
    result.patterns.push_back(pattern.trimmed().toStdString());
  return result;
}

void ConditionEditor::offerChoices() {
  const Condition now = condition();
  const bool isProperty = now.field == Condition::Field::Property;
  property_->setVisible(isProperty);
  const bool needsNames = isProperty && property_->count() == 0;
  task_.start([=, this, project = project_](const Progress&) {
    const QStringList names = needsNames ? offered(choicesFor(project, now.field), false) : QStringList();
    const QStringList values = isProperty && now.property.empty()
                                   ? QStringList()
                                   : offered(choicesFor(project, now.field, now.property), true);
    return [=, this] {
      if (needsNames) offer(*property_, names);
      offer(*patterns_, values);
    };
  });
}

}  // namespace clashpoint
