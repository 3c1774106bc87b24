#pragma once

#include <QLineEdit>
#include <optional>

#include "ui/document/appearance.h"

namespace clashpoint {

/// A length with its unit, or nothing. Text that is not one is marked, and never changes the value.
class LengthEdit : public QLineEdit {
  Q_OBJECT

 public:
  enum class Sign : std::uint8_t { Positive, Any };

  LengthEdit(const Appearance& appearance, const QString& placeholder, Sign sign = Sign::Positive);

  std::optional<double> value() const { return value_; }
  void setValue(std::optional<double> metres);
  /// Why the text is refused; empty if it is not.
  const QString& problem() const { return problem_; }
  /// Takes what has been typed, as Return or leaving the field does. False if it is refused.
  bool commit();

 signals:
  void valueEdited();
  void problemChanged();

 private:
  void setProblem(const QString& problem);

  const Appearance& appearance_;
  Sign sign_;
  std::optional<double> value_;
  QString problem_;
};

}  // namespace clashpoint
