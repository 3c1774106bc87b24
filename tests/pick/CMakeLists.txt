add_executable(pick-tests cap_test.cpp drag_constraint_test.cpp section_test.cpp snap_test.cpp view_camera_test.cpp)
target_link_libraries(pick-tests PRIVATE clashpoint_tools_geometry clashpoint_test_support GTest::gtest_main)
clashpoint_skip_optimising(pick-tests)
gtest_discover_tests(pick-tests DISCOVERY_MODE PRE_TEST)
