add_executable(viewport-tests
  ../../support/keep_libraries.cpp desk.cpp export_test.cpp looking_test.cpp moving_test.cpp pointing_test.cpp)
target_link_libraries(viewport-tests PRIVATE clashpoint_tools clashpoint_report clashpoint_test_support Qt6::Test)
clashpoint_skip_optimising(viewport-tests)
clashpoint_needs_readers(viewport-tests)
gtest_discover_tests(viewport-tests DISCOVERY_MODE PRE_TEST PROPERTIES RESOURCE_LOCK display)

foreach(scale 1.5 2)
  add_test(NAME Pointing.AtDisplayScale${scale} COMMAND viewport-tests --gtest_filter=Pointing.AClickMarks*)
  set_tests_properties(Pointing.AtDisplayScale${scale} PROPERTIES RESOURCE_LOCK display ENVIRONMENT QT_SCALE_FACTOR=${scale}
    PASS_REGULAR_EXPRESSION "PASSED  . 1 test")
endforeach()
