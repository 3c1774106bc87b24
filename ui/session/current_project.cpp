#include "ui/session/current_project.h"

#include "ui/document/undo_step.h"

namespace clashpoint {

const ProjectModel* CurrentProject::model(std::string_view key) const {
  const auto found = std::ranges::find(project_.models, key, &ProjectModel::key);
  return found == project_.models.end() ? nullptr : &*found;
}

void CurrentProject::change(const Change& change) {
  const Project before = project_;
  change(project_);
  if (project_ != before) emit changed(before);
}

void CurrentProject::edit(const QString& text, const Change& change) {
  Project after = project_;
  change(after);
  if (after == project_) return;
  const auto becoming = [this](const Project& state) {
    return [this, tests = state.tests, rules = state.rules, ledger = state.ledger] {
      this->change([&](Project& project) {
        project.tests = tests;
        project.rules = rules;
        project.ledger = ledger;
      });
    };
  };
  pushUndoStep(undoStack_, text, becoming(after), becoming(project_));
}

void CurrentProject::editLedger(const QString& text, const std::function<Ledger(const Ledger&)>& make) {
  Ledger base;
  Ledger made;
  do {
    base = project_.ledger;
    made = make(base);
  } while (base != project_.ledger);
  edit(text, [&](Project& project) { project.ledger = made; });
}

void CurrentProject::replace(Project project) {
  emit leaving();
  undoStack_.clear();
  const Project before = std::exchange(project_, std::move(project));
  emit changed(before);
}

}  // namespace clashpoint
