add_library(clashpoint_document STATIC
  appearance.cpp
  clash_focus.cpp
  highlights.cpp
  icons.cpp
  moves.cpp
  picked_points.cpp
  selection.cpp
  stage.cpp
  visibility.cpp
  ${PROJECT_SOURCE_DIR}/resources/icons/icons.qrc)
clashpoint_use_qt(clashpoint_document)
target_link_libraries(clashpoint_document PUBLIC clashpoint_core PRIVATE Qt6::Svg)
