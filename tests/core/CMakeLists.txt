find_package(TBB REQUIRED)

add_library(clashpoint_oracle STATIC oracle.cpp random_shapes.cpp)
target_link_libraries(clashpoint_oracle PUBLIC clashpoint_test_support)

add_executable(core-tests
  detect_test.cpp
  length_test.cpp
  measures_test.cpp
  moves_test.cpp
  parallel_test.cpp
  pick_test.cpp
  plane_test.cpp
  scene_test.cpp
  slide_test.cpp
  verdict_property_test.cpp
  verdict_test.cpp)
target_link_libraries(core-tests PRIVATE clashpoint_core TBB::tbb clashpoint_oracle GTest::gtest_main)
clashpoint_skip_optimising(core-tests)
gtest_discover_tests(core-tests DISCOVERY_MODE PRE_TEST)
