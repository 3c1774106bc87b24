include(CMakeFindDependencyMacro)
find_dependency(glm)
find_dependency(fmt)
find_dependency(hwy)
find_dependency(TBB)

include(${CMAKE_CURRENT_LIST_DIR}/ClashpointTargets.cmake)
