# cmake --install gives the components "programs" and "development". The others go into packages alone.

include(library.cmake)

install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/doc/clashpoint OPTIONAL)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/clashpoint)

if(NOT CLASHPOINT_WINDOW)
  return()
endif()

set(CPACK_PACKAGE_NAME Clashpoint)
set(CPACK_PACKAGE_VENDOR "The Clashpoint authors")
# Debian insists on an address. This one is reserved for examples: whoever publishes packages gives their own.
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR} <packages@clashpoint.example>" CACHE STRING "Who made the packages")
set(CPACK_PACKAGE_DESCRIPTION
  "Clashpoint opens building and machine models, lists the parts that overlap or
stand too close, and keeps the list up to date while a part is dragged. It
reads IFC, STEP, glTF and many mesh formats, and writes BCF, HTML, Excel, CSV
and JSON reports. It has a window and a command line.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/contents.cmake)
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_THREADS 0)
install(FILES ${CPACK_RESOURCE_FILE_LICENSE} DESTINATION . COMPONENT portable EXCLUDE_FROM_ALL)

if(WIN32)
  include(windows/package.cmake)
elseif(APPLE)
  include(macos/package.cmake)
else()
  include(linux/package.cmake)
  include(debian/package.cmake)
endif()
include(CPack)
