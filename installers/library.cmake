# Clashpoint::core, for find_package(Clashpoint).
include(CMakePackageConfigHelpers)

set_target_properties(clashpoint_core PROPERTIES EXPORT_NAME core)
set_target_properties(clashpoint_scene PROPERTIES EXPORT_NAME scene)
install(TARGETS clashpoint_core clashpoint_scene EXPORT ClashpointTargets
  ARCHIVE DESTINATION lib COMPONENT development
  INCLUDES DESTINATION include/clashpoint)
foreach(folder IN ITEMS base geometry scene spatial clash)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/${folder} DESTINATION include/clashpoint/core COMPONENT development
    FILES_MATCHING PATTERN *.h)
endforeach()
install(FILES ${PROJECT_SOURCE_DIR}/core/pick/pick.h DESTINATION include/clashpoint/core/pick COMPONENT development)

write_basic_package_version_file(ClashpointConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT ClashpointTargets NAMESPACE Clashpoint:: DESTINATION lib/cmake/Clashpoint COMPONENT development)
install(FILES ClashpointConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/ClashpointConfigVersion.cmake
  DESTINATION lib/cmake/Clashpoint COMPONENT development)
