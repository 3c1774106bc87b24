#pragma once

#include <QUndoStack>

#include "ui/document/appearance.h"
#include "ui/document/clash_focus.h"
#include "ui/document/highlights.h"
#include "ui/document/moves.h"
#include "ui/document/picked_points.h"
#include "ui/document/selection.h"
#include "ui/document/stage.h"
#include "ui/document/visibility.h"

namespace clashpoint {

/// What the viewport and the panels share. It lives on the UI thread, and each member signals its own changes.
/// It knows nothing of files and reviews: a Session fills it.
class Document {
 public:
  Appearance appearance;
  Stage stage;
  QUndoStack undoStack;
  Selection selection{stage};
  Visibility visibility{stage};
  Highlights highlights{stage};
  ClashFocus focus{stage};
  Moves moves{stage, undoStack};
  PickedPoints points{stage, undoStack};
};

}  // namespace clashpoint
