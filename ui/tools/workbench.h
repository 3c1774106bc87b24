#pragma once

#include "ui/tools/clash_drawing.h"
#include "ui/tools/clash_markers.h"
#include "ui/tools/live_picture.h"
#include "ui/tools/measure_tool.h"
#include "ui/tools/move_tool.h"
#include "ui/tools/navigation.h"
#include "ui/tools/section_handles.h"
#include "ui/tools/section_tool.h"
#include "ui/tools/select_tool.h"
#include "ui/tools/view_cube.h"

class QMouseEvent;
class QKeyEvent;

namespace clashpoint {

/// The view and its tools. It hands each mouse and key event to the tool that wants it.
class Workbench : public QObject {
  Q_OBJECT

 public:
  Workbench(Document& document, QOpenGLWidget& widget);

  View view;
  LivePicture picture;

  SelectTool select{view};
  MoveTool move{view};
  PointTool point{view};
  MeasureTool measure{view};
  SectionTool section{view};

  Navigation navigation{view};
  ViewCube cube{view};
  SectionHandles handles{view};
  ClashMarkers markers{view};
  ClashDrawing clash{view};

  Tool& current() const { return *current_; }
  void use(Tool& tool);
  QString hint() const;

  /// Returns whether it has used the event.
  bool handle(QEvent& event);
  /// Draws what lies over the picture. Without `controls`, only what belongs in a saved image.
  void sketch(QPainter& painter, bool controls);

 signals:
  void toolChanged();
  void menuRequested(const QPoint& at);

 private:
  /// Those that may take the mouse, in the order in which they are asked.
  std::vector<Tool*> stack();
  void hover();
  void press(const QMouseEvent& event);
  void follow(const Pixel& at, Qt::KeyboardModifiers modifiers);
  void release(const QMouseEvent& event);
  bool key(const QKeyEvent& event);
  void escape();
  void abortDrag();
  void changed();

  QOpenGLWidget& widget_;
  Tool* current_ = &select;
  Tool* hovering_ = nullptr;
  Tool* dragging_ = nullptr;
  /// Nothing while the mouse is elsewhere.
  std::optional<Mouse> mouse_;
  std::optional<Mouse> pressed_;
};

}  // namespace clashpoint
