# Linked into the reader programs alone.

find_package(OpenGL REQUIRED)
find_package(simdjson REQUIRED)
find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(assimp REQUIRED)
find_package(pugixml REQUIRED)

add_library(clashpoint_formats STATIC
  input.cpp model_builder.cpp part21.cpp primitives.cpp serve.cpp tessellate.cpp text.cpp)
target_link_libraries(clashpoint_formats PUBLIC clashpoint_reader_link PRIVATE OpenGL::GLU PkgConfig::libuv clashpoint_unzip)

add_library(clashpoint_formats_mesh STATIC
  dxf/drawing.cpp dxf/dxf.cpp gltf/buffers.cpp gltf/draco.cpp gltf/gltf.cpp obj.cpp ply.cpp stl.cpp)
target_link_libraries(clashpoint_formats_mesh
  PUBLIC clashpoint_formats
  PRIVATE simdjson::simdjson draco::draco meshoptimizer::meshoptimizer)

add_library(clashpoint_formats_assimp STATIC assimp.cpp three_mf.cpp)
target_link_libraries(clashpoint_formats_assimp PUBLIC clashpoint_formats PRIVATE assimp::assimp pugixml::pugixml)

add_library(clashpoint_formats_ifc STATIC
  ifc/bodies.cpp ifc/colours.cpp ifc/coordinates.cpp ifc/entities.cpp
  ifc/facets.cpp ifc/geometry_pool.cpp ifc/ifc.cpp
  ifc/job_file.cpp ifc/links.cpp ifc/meshing.cpp ifc/properties.cpp)
target_link_libraries(clashpoint_formats_ifc PUBLIC clashpoint_formats_mesh PRIVATE utf8cpp)

find_package(OpenCASCADE REQUIRED)
add_library(clashpoint_formats_step STATIC step/shape_mesh.cpp step/step.cpp)
target_include_directories(clashpoint_formats_step SYSTEM PRIVATE ${OpenCASCADE_INCLUDE_DIR})
target_link_libraries(clashpoint_formats_step
  PUBLIC clashpoint_formats
  PRIVATE TKXDESTEP TKXCAF TKLCAF TKSTEP TKSTEPBase TKXSBase TKMesh TKTopAlgo TKBRep TKG3d TKMath TKernel)

find_package(OpenSceneGraph REQUIRED COMPONENTS osgDB)
add_library(clashpoint_formats_osg STATIC osg/drawables.cpp osg/osg.cpp osg/scene_files.cpp)
target_include_directories(clashpoint_formats_osg SYSTEM PRIVATE ${OPENSCENEGRAPH_INCLUDE_DIRS})
target_link_libraries(clashpoint_formats_osg PUBLIC clashpoint_formats PRIVATE ${OPENSCENEGRAPH_LIBRARIES})
