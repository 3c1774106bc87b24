cmake_minimum_required(VERSION 3.25)
project(TwoMeshes LANGUAGES CXX)

find_package(Clashpoint 0.1 REQUIRED)
add_executable(two-meshes two_meshes.cpp)
target_link_libraries(two-meshes PRIVATE Clashpoint::core)
