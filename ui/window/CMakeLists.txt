add_library(clashpoint_window STATIC
  application.cpp
  main_window.cpp
  menus.cpp
  notices.cpp
  project_commands.cpp
  report_commands.cpp
  report_dialog.cpp
  session_notices.cpp
  shortcuts_dialog.cpp
  task_indicator.cpp
  theme.cpp
  welcome_page.cpp
  workspace.cpp)
clashpoint_use_qt(clashpoint_window)
target_link_libraries(clashpoint_window PUBLIC clashpoint_panels clashpoint_report clashpoint_tools)
set_source_files_properties(application.cpp PROPERTIES COMPILE_DEFINITIONS CLASHPOINT_VERSION="${PROJECT_VERSION}")
qt_add_resources(clashpoint_window theme PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
  FILES ${PROJECT_SOURCE_DIR}/resources/theme.qss)

# The window finds the sample in the same place in a build folder as in an installation.
foreach(model IN ITEMS piping-and-cables.glb structure.glb ventilation.glb)
  configure_file(${PROJECT_SOURCE_DIR}/resources/sample/${model} ${PROJECT_BINARY_DIR}/share/clashpoint/sample/${model} COPYONLY)
  install(FILES ${PROJECT_SOURCE_DIR}/resources/sample/${model} DESTINATION share/clashpoint/sample)
endforeach()
