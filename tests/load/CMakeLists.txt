find_package(assimp REQUIRED)
find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(OpenCASCADE REQUIRED)
find_package(OpenSceneGraph REQUIRED COMPONENTS osgDB)
set(ASSIMP_TEST_MODELS /usr/share/assimp/models CACHE PATH "Where Assimp's test models are installed")

add_executable(load-test-mock mock_program.cpp)
target_link_libraries(load-test-mock PRIVATE clashpoint_formats PkgConfig::libuv)
set_target_properties(load-test-mock PROPERTIES
  OUTPUT_NAME clashpoint-read-mesh
  RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/mock)
clashpoint_skip_optimising(load-test-mock)

add_library(clashpoint_test_writers STATIC writers.cpp)
target_link_libraries(clashpoint_test_writers
  PUBLIC clashpoint_test_support
  PRIVATE clashpoint_reader_link assimp::assimp PkgConfig::libzip)
clashpoint_skip_optimising(clashpoint_test_writers)

add_executable(load-tests
  cache_test.cpp
  every_format_test.cpp
  fixture.cpp
  gltf_test.cpp
  ifc_test.cpp
  load_test.cpp
  mesh_formats_test.cpp
  osg_test.cpp
  step_test.cpp)
target_include_directories(load-tests SYSTEM PRIVATE ${OpenCASCADE_INCLUDE_DIR} ${OPENSCENEGRAPH_INCLUDE_DIRS})
target_link_libraries(load-tests PRIVATE
  clashpoint_load clashpoint_reader_link clashpoint_core clashpoint_test_writers GTest::gtest_main
  draco::draco meshoptimizer::meshoptimizer PkgConfig::libuv ${OPENSCENEGRAPH_LIBRARIES}
  TKXDESTEP TKXCAF TKLCAF TKXSBase TKBO TKPrim TKTopAlgo TKMath TKernel)
target_compile_definitions(load-tests PRIVATE
  ASSIMP_TEST_MODELS="${ASSIMP_TEST_MODELS}" MOCK_PROGRAM="$<TARGET_FILE:load-test-mock>")
target_precompile_headers(load-tests PRIVATE fixture.h)
add_dependencies(load-tests load-test-mock)
clashpoint_needs_readers(load-tests)
clashpoint_skip_optimising(load-tests)
gtest_discover_tests(load-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
