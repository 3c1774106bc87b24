find_package(Qt6 REQUIRED COMPONENTS Test)

add_executable(window-tests
  ../support/keep_libraries.cpp
  list_test.cpp
  main.cpp
  main_job_test.cpp
  models_test.cpp
  monkey_test.cpp
  no_opengl_test.cpp
  project_test.cpp
  window_bench.cpp
  window_test.cpp)
target_link_libraries(window-tests PRIVATE clashpoint_window clashpoint_test_support Qt6::Test)
target_precompile_headers(window-tests PRIVATE
  <gmock/gmock.h> <gtest/gtest.h> <glm/matrix.hpp> <QAbstractButton> <QAction> <QApplication> <QComboBox> <QDialog>
  <QLabel> <QLineEdit> <QMainWindow> <QOpenGLWidget> <QTableView> <QTest> <QTreeView> <QUndoStack>)
clashpoint_skip_optimising(window-tests)
clashpoint_needs_readers(window-tests)
# A display has one keyboard focus, so they take turns.
gtest_discover_tests(window-tests DISCOVERY_MODE PRE_TEST TEST_FILTER -WithoutOpenGl.*:WindowBench.*
  PROPERTIES RESOURCE_LOCK display)
gtest_discover_tests(window-tests DISCOVERY_MODE PRE_TEST TEST_FILTER WithoutOpenGl.*
  PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=minimal)

add_subdirectory(viewport)
