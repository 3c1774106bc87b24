# A disk image with Clashpoint.app, whose Resources folder is the installation. Untested: these settings have never
# been run.

configure_file(macos/Info.plist.in Info.plist @ONLY)

set(CPACK_GENERATOR Bundle)
set(CPACK_BUNDLE_NAME Clashpoint)
set(CPACK_BUNDLE_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)
set(CPACK_BUNDLE_ICON ${CMAKE_CURRENT_LIST_DIR}/clashpoint.icns)
set(CPACK_BUNDLE_STARTUP_COMMAND ${CMAKE_CURRENT_LIST_DIR}/start)
