find_package(simdjson REQUIRED)
find_package(tsl-robin-map REQUIRED)

add_library(clashpoint_review STATIC
  causes.cpp
  coverage.cpp
  doubts.cpp
  extent.cpp
  fate.cpp
  group_titles.cpp
  groups.cpp
  hash.cpp
  ifc_classes.cpp
  json_reader.cpp
  json_writer.cpp
  ledger.cpp
  overlay.cpp
  picked_points.cpp
  plan.cpp
  project.cpp
  project_file.cpp
  project_reader.cpp
  project_writer.cpp
  record_editor.cpp
  review.cpp
  revision.cpp
  rule_book.cpp
  selection.cpp
  selector.cpp
  tally.cpp
  text.cpp
  trial_moves.cpp)
target_link_libraries(clashpoint_review
  PUBLIC clashpoint_core clashpoint_load
  PRIVATE clashpoint_reader_link PkgConfig::libxxhash simdjson::simdjson tsl::robin_map)
