add_library(clashpoint_test_site STATIC site.cpp)
target_link_libraries(clashpoint_test_site PUBLIC clashpoint_report clashpoint_reader_link clashpoint_test_support)
clashpoint_skip_optimising(clashpoint_test_site)

add_executable(review-tests
  bcf_test.cpp
  groups_test.cpp
  moves_test.cpp
  overlay_test.cpp
  picture_test.cpp
  project_file_test.cpp
  report_test.cpp
  revision_test.cpp
  rules_test.cpp
  selector_test.cpp
  two_weeks_test.cpp)
target_link_libraries(review-tests PRIVATE clashpoint_test_site GTest::gtest_main)
target_compile_definitions(review-tests PRIVATE CLASHPOINT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(review-tests PRIVATE <gmock/gmock.h>)
clashpoint_needs_readers(review-tests)
clashpoint_skip_optimising(review-tests)
gtest_discover_tests(review-tests DISCOVERY_MODE PRE_TEST)
