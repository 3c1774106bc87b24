# One folder per program.
add_subdirectory(reader)
add_subdirectory(cli)
