# Installs the library, then builds and runs the example against that copy alone.
set(prefix ${CMAKE_CURRENT_BINARY_DIR}/prefix)
string(TOUPPER "${CMAKE_BUILD_TYPE}" config)

add_test(NAME installed.clean COMMAND ${CMAKE_COMMAND} -E rm -rf ${prefix})
add_test(NAME installed.install
  COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --config $<CONFIG> --component development --prefix ${prefix})
add_test(NAME installed.example
  COMMAND ${CMAKE_CTEST_COMMAND} -C $<CONFIG>
    --build-and-test ${PROJECT_SOURCE_DIR}/installers/example ${CMAKE_CURRENT_BINARY_DIR}/example
    --build-generator ${CMAKE_GENERATOR}
    --build-options -DClashpoint_ROOT=${prefix} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
                    "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${config}}"
    --test-command two-meshes)

set_tests_properties(installed.clean installed.install PROPERTIES FIXTURES_SETUP installed)
set_tests_properties(installed.install PROPERTIES DEPENDS installed.clean)
set_tests_properties(installed.example PROPERTIES
  FIXTURES_REQUIRED installed
  PASS_REGULAR_EXPRESSION "base and spike: hard, 50 mm deep")
