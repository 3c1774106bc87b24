# What a Linux desktop needs, and the portable archive.

install(FILES linux/clashpoint.desktop DESTINATION share/applications)
install(FILES linux/clashpoint.xml DESTINATION share/mime/packages)
install(FILES linux/org.clashpoint.Clashpoint.metainfo.xml DESTINATION share/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/clashpoint.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES linux/clashpoint.1 DESTINATION share/man/man1)

# Gives a script what is known only here, and has it run when its component is installed.
function(clashpoint_install_script script)
  install(CODE "
    block(PROPAGATE CMAKE_INSTALL_MANIFEST_FILES)
    cmake_policy(VERSION 3.25)
    set(prefix \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\")
    set(work [[${CMAKE_CURRENT_BINARY_DIR}]])
    set(cli [[$<TARGET_FILE:clashpoint-cli>]])
    set(ifcconvert [[${CLASHPOINT_IFCCONVERT}]])
    set(qt_plugins [[${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}]])
    set(osg_library [[${OSGDB_LIBRARY_RELEASE}]])
    include([[${CMAKE_CURRENT_SOURCE_DIR}/${script}]])
    endblock()" ${ARGN})
endfunction()

set(CLASHPOINT_IFCCONVERT "" CACHE FILEPATH "The IfcConvert that packages hold, in its conda environment")
clashpoint_install_script(linux/write_manual_page.cmake)
clashpoint_install_script(linux/bundle_ifcconvert.cmake COMPONENT ifcconvert EXCLUDE_FROM_ALL)
clashpoint_install_script(linux/bundle_libraries.cmake COMPONENT portable EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME clashpoint-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
