find_package(CLI11 REQUIRED)

add_executable(clashpoint-cli commands.cpp main.cpp terminal_progress.cpp)
target_link_libraries(clashpoint-cli PRIVATE clashpoint_report CLI11::CLI11)
target_compile_definitions(clashpoint-cli PRIVATE CLASHPOINT_VERSION="${PROJECT_VERSION}")
clashpoint_needs_readers(clashpoint-cli)
install(TARGETS clashpoint-cli)
