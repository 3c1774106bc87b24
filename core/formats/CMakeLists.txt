# Linked into the reader programs alone.

find_package(OpenGL REQUIRED)
find_package(simdjson REQUIRED)
find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(assimp REQUIRED)

add_library(clashpoint_formats STATIC input.cpp model_builder.cpp primitives.cpp serve.cpp tessellate.cpp text.cpp)
target_link_libraries(clashpoint_formats PUBLIC clashpoint_reader_link PRIVATE OpenGL::GLU PkgConfig::libuv)

add_library(clashpoint_formats_mesh STATIC gltf/buffers.cpp gltf/draco.cpp gltf/gltf.cpp obj.cpp ply.cpp stl.cpp)
target_link_libraries(clashpoint_formats_mesh
  PUBLIC clashpoint_formats
  PRIVATE simdjson::simdjson draco::draco meshoptimizer::meshoptimizer)

add_library(clashpoint_formats_assimp STATIC assimp.cpp)
target_link_libraries(clashpoint_formats_assimp PUBLIC clashpoint_formats PRIVATE assimp::assimp)
