find_package(GTest REQUIRED)
include(GoogleTest)

add_library(clashpoint_test_support STATIC support/shapes.cpp)
target_link_libraries(clashpoint_test_support PUBLIC clashpoint_scene GTest::gtest GTest::gmock)

# Optimising test bodies costs more build time than it saves run time.
function(clashpoint_skip_optimising target)
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
endfunction()

add_subdirectory(core)
add_subdirectory(load)
add_subdirectory(pick)
add_subdirectory(review)
add_subdirectory(cli)
add_subdirectory(installed)

if(CLASHPOINT_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()

if(CLASHPOINT_FUZZERS)
  add_subdirectory(fuzz)
endif()

if(CLASHPOINT_WINDOW)
  add_subdirectory(ui)
endif()
