add_library(clashpoint_session STATIC
  arrangement.cpp
  checker.cpp
  clash_list.cpp
  current_project.cpp
  file_watch.cpp
  listing.cpp
  loader.cpp
  project_store.cpp
  recovery.cpp
  row_filter.cpp
  session.cpp
  shown_rows.cpp)
clashpoint_use_qt(clashpoint_session)
target_link_libraries(clashpoint_session PUBLIC clashpoint_common clashpoint_load clashpoint_review)
