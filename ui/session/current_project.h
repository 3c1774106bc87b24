#pragma once

#include <QObject>

#include "core/review/project.h"

class QUndoStack;

namespace clashpoint {

/// The project in the window. Whoever depends on a piece of it compares that piece with what it was.
class CurrentProject : public QObject {
  Q_OBJECT

 public:
  using Change = std::function<void(Project&)>;

  explicit CurrentProject(QUndoStack& undoStack) : undoStack_(undoStack) {}

  const Project& operator*() const { return project_; }
  const Project* operator->() const { return &project_; }
  /// Null if there is none with this key.
  const ProjectModel* model(std::string_view key) const;

  void change(const Change& change);
  /// A change to the tests, the rules or the ledger, as one undo step.
  void edit(const QString& text, const Change& change);
  /// As edit(), for a new ledger that takes long enough to make for the present one to change meanwhile.
  void editLedger(const QString& text, const std::function<Ledger(const Ledger&)>& make);
  /// Turns to another project altogether.
  void replace(Project project);

 signals:
  void changed(const clashpoint::Project& before);
  /// Comes before changed(), to end all work on the earlier project.
  void leaving();

 private:
  QUndoStack& undoStack_;
  Project project_;
};

}  // namespace clashpoint
