find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(TBB REQUIRED)
find_package(utf8cpp REQUIRED)

# What the reader process and everything else have in common.
add_library(clashpoint_scene STATIC
  base/atomic_file.cpp
  base/length.cpp
  base/progress.cpp
  base/text.cpp
  geometry/plane.cpp
  scene/ifc_hierarchy.cpp
  scene/mesh.cpp
  scene/model.cpp
  scene/scene.cpp)
target_include_directories(clashpoint_scene PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(clashpoint_scene PUBLIC cxx_std_20)
target_link_libraries(clashpoint_scene PUBLIC glm::glm fmt::fmt PRIVATE $<BUILD_INTERFACE:utf8cpp>)

# Indexing, detection and picking.
add_library(clashpoint_core STATIC
  base/parallel.cpp
  clash/clash.cpp
  clash/crossing.cpp
  clash/detect.cpp
  clash/freeing_move.cpp
  clash/judge.cpp
  clash/live_session.cpp
  clash/measures.cpp
  clash/nesting.cpp
  clash/patch_cutting.cpp
  clash/reach.cpp
  clash/slide.cpp
  geometry/polygon.cpp
  geometry/polyline.cpp
  geometry/sweep.cpp
  geometry/triangle.cpp
  pick/pick.cpp
  spatial/bvh.cpp
  spatial/mesh_index.cpp
  spatial/mesh_pair.cpp
  spatial/part_tree.cpp
  spatial/rim.cpp
  spatial/scene_index.cpp
  spatial/shells.cpp
  spatial/solid.cpp
  spatial/wide_node.cpp)
target_link_libraries(clashpoint_core PUBLIC clashpoint_scene PRIVATE hwy::hwy TBB::tbb)
target_compile_options(clashpoint_core PRIVATE
  $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O3 -fno-semantic-interposition>
  # Unoptimised vector arithmetic is too slow even for tests.
  $<$<AND:$<CONFIG:Debug>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)

add_subdirectory(load)
add_subdirectory(formats)
add_subdirectory(review)
add_subdirectory(report)
add_subdirectory(pick)
