# A program for each large library, so that no file waits for the libraries of another format to load.
add_custom_target(clashpoint_readers ALL)

foreach(reader IN ITEMS mesh assimp ifc step osg)
  add_executable(clashpoint-read-${reader} ${reader}.cpp)
  target_link_libraries(clashpoint-read-${reader} PRIVATE clashpoint_formats_${reader})
  target_link_options(clashpoint-read-${reader} PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)
  add_dependencies(clashpoint_readers clashpoint-read-${reader})
  install(TARGETS clashpoint-read-${reader} DESTINATION $<IF:$<PLATFORM_ID:Windows>,bin,libexec/clashpoint>)
endforeach()
