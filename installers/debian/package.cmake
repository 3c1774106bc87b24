# The .deb. It takes every library from the system, except IfcConvert's.

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded while the window runs, so dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS qt6-qpa-plugins)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(debian/changelog.in changelog @ONLY)
file(READ ${CPACK_RESOURCE_FILE_LICENSE} licence)
configure_file(debian/copyright.in copyright @ONLY)

set(debian_only COMPONENT debian EXCLUDE_FROM_ALL)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog ${CMAKE_CURRENT_BINARY_DIR}/copyright
  DESTINATION share/doc/clashpoint ${debian_only})
install(FILES debian/lintian-overrides DESTINATION share/lintian/overrides RENAME clashpoint ${debian_only})
clashpoint_install_script(debian/finish.cmake ${debian_only})
