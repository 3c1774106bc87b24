add_executable(clashpoint-fuzz main.cpp pair.cpp readers.cpp review.cpp transport.cpp)
target_link_libraries(clashpoint-fuzz PRIVATE clashpoint_formats_ifc clashpoint_test_site clashpoint_test_writers)
target_compile_definitions(clashpoint-fuzz PRIVATE CLASHPOINT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_options(clashpoint-fuzz PRIVATE -fsanitize=fuzzer)
