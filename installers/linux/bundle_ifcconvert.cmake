# IfcConvert keeps the layout of its conda environment, in which it finds its own libraries.
include(${CMAKE_CURRENT_LIST_DIR}/bundling.cmake)

if(NOT EXISTS "${ifcconvert}")
  message(FATAL_ERROR "Packages hold IfcConvert. Make them with ./dev package, or set CLASHPOINT_IFCCONVERT in CMake.")
endif()
file(REAL_PATH ${ifcconvert} ifcconvert)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${ifcconvert} RESOLVED_DEPENDENCIES_VAR libraries
  PRE_EXCLUDE_REGEXES ${c_library})

set(folder libexec/clashpoint/ifcopenshell)
bundle(${folder}/lib ${libraries})
bundle(${folder}/bin ${ifcconvert})
run(chmod 755 ${prefix}/${folder}/bin/IfcConvert)
file(CREATE_LINK ifcopenshell/bin/IfcConvert ${prefix}/libexec/clashpoint/IfcConvert SYMBOLIC)
write_notices(conda ifcconvert ${ifcconvert} ${libraries})
