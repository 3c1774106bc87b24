cmake_minimum_required(VERSION 3.25)
project(Clashpoint VERSION 0.1.0 DESCRIPTION "Finds where the parts of 3D models collide" LANGUAGES C CXX)

option(CLASHPOINT_WINDOW "Build the window (needs Qt and OpenSceneGraph)" ON)
option(CLASHPOINT_TESTS "Build the tests" ON)
option(CLASHPOINT_BENCHMARKS "Build the benchmarks (needs the peers)" OFF)
option(CLASHPOINT_FUZZERS "Build the fuzzers (needs Clang)" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Kind of build" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)

if(MSVC)
  add_compile_options(/W4 /utf-8)
else()
  # Fused multiply-adds would make verdicts depend on the processor.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off -fno-math-errno)
endif()

add_subdirectory(core)
if(CLASHPOINT_WINDOW)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg OpenGLWidgets)
  add_subdirectory(ui)
endif()
add_subdirectory(app)
add_subdirectory(installers)

if(CLASHPOINT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
