#pragma once

#include "core/clash/detect.h"
#include "ui/document/stage.h"

class QUndoStack;

namespace clashpoint {

/// What the drag in progress has done to the open clashes of its parts.
struct DragOutcome {
  std::vector<Clash> made;
  /// As they were when the drag began.
  std::vector<Clash> cleared;

  bool operator==(const DragOutcome&) const = default;
};

/// The one way to move parts. The stage follows at once; the highlights and the list follow from another thread,
/// which skips the steps that it has no time for. Scene::moves() lists the result.
class Moves : public QObject {
  Q_OBJECT

 public:
  Moves(Stage& stage, QUndoStack& undoStack);

  /// Starts a drag of these parts, in any order.
  void begin(std::vector<PartId> parts);
  /// Puts the parts at `motion` * (where they were at begin()). Does nothing once the drag has ended.
  void update(const Placement& motion);
  /// Keeps the drag as one undo step, and measures its clashes.
  void finish();
  /// Puts everything back. An undo or a new scene ends a drag too.
  void abort();

  bool dragging() const { return dragging_; }
  const DragOutcome& outcome() const { return outcome_; }

  /// A whole drag in one call, for typed values and suggested fixes. `text` names the undo step.
  void apply(std::vector<PartId> parts, const Placement& motion, const QString& text = {});
  /// Puts these parts back where their files have them, as one undo step.
  void reset(std::span<const PartId> parts);
  void resetAll();

  /// For the document's own use.
  void setOutcome(DragOutcome outcome);

 signals:
  /// The parts are sorted.
  void began(const std::vector<clashpoint::PartId>& parts);
  void ended();
  void outcomeChanged();
  /// The stage has made these moves, and their pairs need testing again.
  void made(const std::vector<clashpoint::PartMove>& moves, clashpoint::Effort effort);
  /// Scene::moves() has changed for good: by a finished drag, a reset, an undo or a redo.
  void committed();

 private:
  std::vector<PartMove> present(std::span<const PartId> parts) const;
  std::vector<PartMove> endDrag();
  void commit(std::vector<PartMove> before, std::vector<PartMove> after, const QString& text);
  void make(const std::vector<PartMove>& moves, Effort effort);

  Stage& stage_;
  QUndoStack& undoStack_;
  bool dragging_ = false;
  std::vector<PartMove> start_;
  /// Nothing until the drag has moved the parts.
  std::optional<Placement> motion_;
  DragOutcome outcome_;
};

}  // namespace clashpoint
