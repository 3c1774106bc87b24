# CPack reads this once for each kind of package. The components are installed in this order, into one tree.
if(CPACK_GENERATOR STREQUAL "DEB")
  set(components programs ifcconvert debian)
elseif(CPACK_GENERATOR STREQUAL "TGZ")
  set(components programs ifcconvert portable)
else()
  set(components programs portable)
endif()

list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build_folder)
set(CPACK_INSTALL_CMAKE_PROJECTS "")
foreach(component IN LISTS components)
  list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${build_folder} Clashpoint ${component} /)
endforeach()
