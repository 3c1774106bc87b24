# One folder per program.
add_subdirectory(reader)
add_subdirectory(cli)
if(CLASHPOINT_WINDOW)
  add_subdirectory(window)
endif()
