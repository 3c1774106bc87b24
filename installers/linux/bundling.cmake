# Helpers for the scripts that put other people's programs and libraries into a package.

# The C library belongs to the system's loader, so it is never bundled.
set(c_library "^(ld-linux.*|lib(c|m|mvec|dl|rt|pthread|resolv|util))\\.so")

function(run)
  execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Copies files into a folder of the package. A link is replaced by the file that it leads to.
function(bundle folder)
  file(MAKE_DIRECTORY ${prefix}/${folder})
  foreach(file IN LISTS ARGN)
    cmake_path(GET file FILENAME name)
    run(strip --strip-unneeded --remove-section=.comment -o ${prefix}/${folder}/${name} ${file})
    file(CHMOD ${prefix}/${folder}/${name} PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
  endforeach()
endfunction()

function(write_notices origin folder)
  run(python3 ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_notices.py ${origin} ${prefix}/share/doc/clashpoint/${folder} ${ARGN})
endfunction()
