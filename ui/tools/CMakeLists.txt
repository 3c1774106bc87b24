add_library(clashpoint_tools STATIC
  clash_drawing.cpp
  clash_markers.cpp
  commands.cpp
  exports.cpp
  gizmo.cpp
  live_picture.cpp
  looks.cpp
  measure_panel.cpp
  measure_tool.cpp
  move_panel.cpp
  move_tool.cpp
  navigation.cpp
  note_list.cpp
  overlay.cpp
  point_text.cpp
  pointing_tool.cpp
  section_panel.cpp
  section_tool.cpp
  select_tool.cpp
  sketch.cpp
  view.cpp
  view_cube.cpp
  viewport_widget.cpp
  workbench.cpp)
clashpoint_use_qt(clashpoint_tools)
target_link_libraries(clashpoint_tools PUBLIC clashpoint_panels clashpoint_viewport PRIVATE clashpoint_report)
