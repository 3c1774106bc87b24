find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(libuv REQUIRED IMPORTED_TARGET GLOBAL libuv)
pkg_check_modules(libxxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)

# What the readers and the programs that start them have in common.
add_library(clashpoint_reader_link STATIC apply_options.cpp files.cpp messages.cpp process.cpp programs.cpp reading.cpp
  refusals.cpp)
target_link_libraries(clashpoint_reader_link
  PUBLIC clashpoint_scene Threads::Threads
  PRIVATE PkgConfig::libuv PkgConfig::libxxhash)

pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)
add_library(clashpoint_unzip STATIC zip_archive.cpp)
target_link_libraries(clashpoint_unzip PUBLIC clashpoint_reader_link PRIVATE PkgConfig::libzip)

add_library(clashpoint_load STATIC cache.cpp file_formats.cpp load.cpp model_names.cpp read_model.cpp)
target_link_libraries(clashpoint_load PUBLIC clashpoint_scene PRIVATE clashpoint_reader_link)

# For a program that loads models: builds the readers along with it.
function(clashpoint_needs_readers target)
  add_dependencies(${target} clashpoint_readers)
endfunction()
