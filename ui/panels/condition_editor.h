#pragma once

#include <QWidget>

#include "core/review/project.h"
#include "ui/common/task.h"

class QComboBox;

namespace clashpoint {

/// One line of a set: a field, "is" or "is not", and patterns, with the models' own values on offer.
class ConditionEditor : public QWidget {
  Q_OBJECT

 public:
  ConditionEditor(const Project& project, const Condition& condition);

  Condition condition() const;

 signals:
  void edited();
  void removeWanted();

 private:
  void offerChoices();

  const Project& project_;
  QComboBox* field_;
  QComboBox* property_;
  QComboBox* negated_;
  QComboBox* patterns_;
  Task task_;
};

}  // namespace clashpoint
