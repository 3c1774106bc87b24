find_package(fcl REQUIRED)
find_package(embree 3 REQUIRED)
find_package(assimp REQUIRED)
find_package(CLI11 REQUIRED)
find_package(TBB REQUIRED)
find_package(OpenSceneGraph REQUIRED COMPONENTS osgUtil)

add_library(clashpoint_fcl_peer STATIC fcl_peer.cpp)
target_link_libraries(clashpoint_fcl_peer PUBLIC clashpoint_scene PRIVATE fcl TBB::tbb)

add_executable(engine-bench
  detect_bench.cpp embree_peer.cpp engine_bench.cpp made_scenes.cpp osg_peer.cpp query_bench.cpp table.cpp)
target_include_directories(engine-bench SYSTEM PRIVATE ${OPENSCENEGRAPH_INCLUDE_DIRS})
target_link_libraries(engine-bench PRIVATE
  clashpoint_core clashpoint_load clashpoint_fcl_peer clashpoint_test_support CLI11::CLI11 embree
  ${OPENSCENEGRAPH_LIBRARIES})
clashpoint_needs_readers(engine-bench)

add_executable(assimp-fcl assimp_fcl.cpp)
target_link_libraries(assimp-fcl PRIVATE clashpoint_fcl_peer assimp::assimp)

if(CLASHPOINT_WINDOW)
  add_executable(frame-bench frame_bench.cpp)
  target_link_libraries(frame-bench PRIVATE clashpoint_viewport clashpoint_load Qt6::OpenGL)
  clashpoint_needs_readers(frame-bench)
endif()
