#pragma once

#include <QFrame>

#include "core/review/project.h"
#include "ui/common/task.h"

class QBoxLayout;
class QComboBox;
class QLabel;

namespace clashpoint {

class ConditionEditor;

/// Edits a set of parts, and shows how many match.
class SelectorEditor : public QFrame {
  Q_OBJECT

 public:
  SelectorEditor(const Project& project, const QString& title, const char* objectName);

  Selector selector() const;
  void setSelector(const Selector& selector);

 signals:
  void edited();

 private:
  void addLine(const Condition& condition);
  void changed();
  void count();

  const Project& project_;
  std::vector<ConditionEditor*> lines_;
  QBoxLayout* lineLayout_;
  QComboBox* any_;
  QLabel* count_;
  Task task_;
};

}  // namespace clashpoint
