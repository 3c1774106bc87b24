# An NSIS installer and a zip archive. Untested: these settings have never been run.

get_target_property(readers clashpoint_readers MANUALLY_ADDED_DEPENDENCIES)
foreach(program IN ITEMS clashpoint clashpoint-cli LISTS readers)
  target_sources(${program} PRIVATE ${CMAKE_CURRENT_LIST_DIR}/utf8.manifest)
endforeach()

# Windows looks for a program's libraries in its own folder, so all the programs share bin.
set(portable_only COMPONENT portable EXCLUDE_FROM_ALL)
install(TARGETS clashpoint clashpoint-cli ${readers} RUNTIME_DEPENDENCY_SET libraries DESTINATION bin ${portable_only})
list(TRANSFORM CMAKE_PREFIX_PATH APPEND /bin OUTPUT_VARIABLE library_folders)
install(RUNTIME_DEPENDENCY_SET libraries DESTINATION bin ${portable_only}
  DIRECTORIES ${library_folders}
  PRE_EXCLUDE_REGEXES "^(api|ext)-ms-"
  POST_EXCLUDE_REGEXES "[Ss]ystem32")
qt_generate_deploy_app_script(TARGET clashpoint FILENAME_VARIABLE deploy_qt)
install(SCRIPT ${deploy_qt} ${portable_only})
set(CMAKE_INSTALL_SYSTEM_RUNTIME_COMPONENT portable)
include(InstallRequiredSystemLibraries)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Clashpoint)
set(CPACK_PACKAGE_EXECUTABLES clashpoint Clashpoint)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_MODIFY_PATH ON)
