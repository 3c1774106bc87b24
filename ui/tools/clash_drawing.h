#pragma once

#include "core/clash/freeing_move.h"
#include "ui/common/task.h"
#include "ui/tools/tool.h"

namespace clashpoint {

/// Explains the chosen clash: the curve where the surfaces cut, the depth or gap, and a move that would free it.
/// The curve and the move are worked out on another thread.
class ClashDrawing : public Tool {
  Q_OBJECT

 public:
  struct Suggestion {
    PartId part;
    Fix fix;
  };

  explicit ClashDrawing(View& view);

  void paint(Sketch& sketch) override;

  bool busy() const { return task_.running(); }
  /// Whether one interference is chosen, so that a fix is or was looked for.
  bool fixable() const;
  /// The better of the two parts' moves; null while there is none.
  const Suggestion* suggestion() const { return suggestions_.empty() ? nullptr : &suggestions_.front(); }
  bool hasAlternative() const { return suggestions_.size() > 1; }
  void takeAlternative();
  void applyFix();

 signals:
  void changed();

 private:
  void study();

  std::vector<Sketch::Line> curves_;
  std::vector<Suggestion> suggestions_;
  Task task_;
};

}  // namespace clashpoint
