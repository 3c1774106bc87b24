#include "ui/document/moves.h"

#include "core/base/sort_unique.h"
#include "ui/document/undo_step.h"

namespace clashpoint {
namespace {

std::vector<PartMove> after(const Placement& motion, std::vector<PartMove> moves) {
  for (PartMove& each : moves) each.move = motion * each.move;
  return moves;
}

}  // namespace

Moves::Moves(Stage& stage, QUndoStack& undoStack) : stage_(stage), undoStack_(undoStack) {
  // A new scene comes with the committed moves alone, so there is nothing to put back.
  connect(&stage, &Stage::renumbered, this, &Moves::endDrag);
}

void Moves::begin(std::vector<PartId> parts) {
  abort();
  sortUnique(parts);
  if (parts.empty()) return;
  start_ = present(parts);
  motion_.reset();
  dragging_ = true;
  emit began(parts);
}

void Moves::update(const Placement& motion) {
  if (!dragging_ || motion == motion_.value_or(Placement{})) return;
  motion_ = motion;
  make(after(motion, start_), Effort::KindOnly);
}

void Moves::finish() {
  if (!dragging_ || motion_.value_or(Placement{}) == Placement{}) return abort();
  const std::vector<PartMove> start = endDrag();
  commit(start, after(*motion_, start), {});
}

void Moves::abort() {
  const std::vector<PartMove> start = endDrag();
  if (motion_ && !start.empty()) make(start, Effort::Measure);
}

void Moves::apply(std::vector<PartId> parts, const Placement& motion, const QString& text) {
  abort();
  sortUnique(parts);
  if (parts.empty() || motion == Placement{}) return;
  const std::vector<PartMove> start = present(parts);
  commit(start, after(motion, start), text);
}

void Moves::reset(std::span<const PartId> parts) {
  abort();
  std::vector<PartMove> start = present(parts);
  std::erase_if(start, [](const PartMove& each) { return each.move == Placement{}; });
  if (start.empty()) return;
  std::vector<PartMove> home = start;
  for (PartMove& each : home) each.move = {};
  commit(std::move(start), std::move(home), tr("Reset move"));
}

void Moves::resetAll() {
  abort();
  std::vector<PartId> parts;
  for (const auto& [part, motion] : stage_.scene().moves()) parts.push_back(part);
  reset(parts);
}

void Moves::setOutcome(DragOutcome outcome) {
  if (outcome == outcome_) return;
  outcome_ = std::move(outcome);
  emit outcomeChanged();
}

std::vector<PartMove> Moves::present(std::span<const PartId> parts) const {
  std::vector<PartMove> moves;
  moves.reserve(parts.size());
  for (const PartId part : parts) moves.push_back({part, stage_.scene().moveOf(part)});
  return moves;
}

std::vector<PartMove> Moves::endDrag() {
  if (!std::exchange(dragging_, false)) return {};
  setOutcome({});
  emit ended();
  return std::exchange(start_, {});
}

void Moves::commit(std::vector<PartMove> before, std::vector<PartMove> after, const QString& text) {
  const QString name = after.size() == 1 ? QString::fromStdString(stage_.scene().nodeOf(after.front().part).name)
                                         : tr("%L1 parts").arg(after.size());
  const auto going = [this](std::vector<PartMove> moves) {
    return [this, moves = std::move(moves)] {
      abort();
      make(moves, Effort::Measure);
      emit committed();
    };
  };
  pushUndoStep(undoStack_, text.isEmpty() ? tr("Move %1").arg(name) : text, going(std::move(after)),
               going(std::move(before)));
}

void Moves::make(const std::vector<PartMove>& moves, Effort effort) {
  stage_.move(moves);
  emit made(moves, effort);
}

}  // namespace clashpoint
