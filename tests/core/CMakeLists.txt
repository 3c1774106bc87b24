add_executable(core-tests length_test.cpp plane_test.cpp scene_test.cpp)
target_link_libraries(core-tests PRIVATE clashpoint_test_support GTest::gtest_main)
clashpoint_skip_optimising(core-tests)
gtest_discover_tests(core-tests DISCOVERY_MODE PRE_TEST)
