# Parsing Qt takes most of the time of a compile, so its common headers are compiled once for all of the window.
# Widget code waits for the user: -O1 is enough.
function(clashpoint_use_qt target)
  set_target_properties(${target} PROPERTIES AUTOMOC ON AUTORCC ON)
  target_link_libraries(${target} PUBLIC clashpoint_scene Qt6::Widgets Qt6::OpenGLWidgets)
  target_compile_options(${target} PRIVATE $<$<AND:$<CXX_COMPILER_ID:GNU,Clang>,$<CONFIG:Release>>:-O1>)
  if(NOT target STREQUAL "clashpoint_qt_headers")
    target_precompile_headers(${target} REUSE_FROM clashpoint_qt_headers)
  endif()
endfunction()

file(CONFIGURE OUTPUT qt_headers.cpp CONTENT "// Carries the precompiled header.\n")
add_library(clashpoint_qt_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/qt_headers.cpp)
clashpoint_use_qt(clashpoint_qt_headers)
target_precompile_headers(clashpoint_qt_headers PRIVATE
  <algorithm> <filesystem> <functional> <future> <map> <memory> <numeric> <optional> <span> <stop_token> <thread>
  <unordered_map> <vector> <glm/common.hpp> <glm/geometric.hpp> <glm/matrix.hpp>
  <QAction> <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog> <QFileDialog> <QFormLayout> <QHeaderView>
  <QKeyEvent> <QLabel> <QLineEdit> <QMainWindow> <QMenu> <QMessageBox> <QPainter> <QPushButton> <QSettings>
  <QStyledItemDelegate> <QTableWidget> <QTimer> <QToolButton> <QTreeWidget> <QUndoStack>)

add_subdirectory(document)
add_subdirectory(common)
add_subdirectory(viewport)
add_subdirectory(session)
add_subdirectory(panels)
add_subdirectory(tools)
add_subdirectory(window)
