add_library(clashpoint_common STATIC
  length_edit.cpp
  preferences.cpp
  questions.cpp
  task.cpp
  wait_for.cpp
  widgets.cpp)
clashpoint_use_qt(clashpoint_common)
target_link_libraries(clashpoint_common PUBLIC clashpoint_document PRIVATE clashpoint_load)
