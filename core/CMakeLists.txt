find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(TBB REQUIRED)

# What the reader process and everything else have in common.
add_library(clashpoint_scene STATIC
  base/atomic_file.cpp
  base/length.cpp
  base/progress.cpp
  geometry/plane.cpp
  scene/mesh.cpp
  scene/model.cpp
  scene/scene.cpp)
target_include_directories(clashpoint_scene PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(clashpoint_scene PUBLIC cxx_std_20)
target_link_libraries(clashpoint_scene PUBLIC glm::glm fmt::fmt)
add_subdirectory(load)
add_subdirectory(formats)
