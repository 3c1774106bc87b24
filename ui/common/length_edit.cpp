#include "ui/common/length_edit.h"

#include "core/base/error.h"
#include "ui/common/widgets.h"

namespace clashpoint {

LengthEdit::LengthEdit(const Appearance& appearance, const QString& placeholder, Sign sign)
    : appearance_(appearance), sign_(sign) {
  setPlaceholderText(placeholder);
  connect(this, &QLineEdit::editingFinished, this, &LengthEdit::commit);
  connect(&appearance, &Appearance::unitChanged, this, [this] { setValue(value_); });
}

void LengthEdit::setValue(std::optional<double> metres) {
  value_ = metres;
  setText(metres ? appearance_.format(*metres) : QString());
  setProblem({});
}

bool LengthEdit::commit() {
  // The text shown is rounded, so it is read only if the user has changed it.
  if (!isModified()) return problem_.isEmpty();
  std::optional<double> typed;
  try {
    if (const std::string words = text().trimmed().toStdString(); !words.empty()) {
      typed = sign_ == Sign::Any ? parseSignedLength(words) : parseLength(words);
    }
  } catch (const Error& error) {
    setProblem(QString::fromUtf8(error.what()));
    return false;
  }
  const bool changed = typed != value_;
  setValue(typed);
  if (changed) emit valueEdited();
  return true;
}

void LengthEdit::setProblem(const QString& problem) {
  if (std::exchange(problem_, problem) == problem) return;
  setRole(this, problem.isEmpty() ? "" : "error");
  emit problemChanged();
}

}  // namespace clashpoint
