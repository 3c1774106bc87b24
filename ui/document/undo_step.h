#pragma once

#include <QUndoStack>
#include <functional>

namespace clashpoint {

/// Calls `redo` now, and keeps both for the Edit menu.
inline void pushUndoStep(QUndoStack& stack, QString text, std::function<void()> redo, std::function<void()> undo) {
  struct Step : QUndoCommand {
    void redo() override { forwards(); }
    void undo() override { backwards(); }
    std::function<void()> forwards;
    std::function<void()> backwards;
  };
  auto* step = new Step;
  // The text becomes a menu entry, where an ampersand would mark a shortcut.
  step->setText(text.replace('&', "&&").replace('\n', ' '));
  step->forwards = std::move(redo);
  step->backwards = std::move(undo);
  stack.push(step);
}

}  // namespace clashpoint
