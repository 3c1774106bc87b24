add_library(clashpoint_panels STATIC
  clash_delegate.cpp
  clash_panel.cpp
  clash_table.cpp
  clash_table_model.cpp
  condition_editor.cpp
  coverage_dialog.cpp
  filter_bar.cpp
  list_page.cpp
  matrix_view.cpp
  model_dialog.cpp
  model_panel.cpp
  model_tree.cpp
  properties_panel.cpp
  review_panel.cpp
  rules_page.cpp
  selector_editor.cpp
  summary_header.cpp
  test_bar.cpp
  tests_dialog.cpp
  tests_page.cpp
  tree_shape.cpp
  wording.cpp)
clashpoint_use_qt(clashpoint_panels)
target_link_libraries(clashpoint_panels PUBLIC clashpoint_session)
