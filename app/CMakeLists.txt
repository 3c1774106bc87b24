# One folder per program.
add_subdirectory(reader)
