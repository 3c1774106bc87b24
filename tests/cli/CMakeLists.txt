# These run the real program, and read what it writes with parsers that are not its own.
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
set(CLASHPOINT_BCF_DIR "" CACHE PATH "Holds buildingSMART's schemas-2.1 and schemas-3.0, and any sample BCF files")

function(clashpoint_cli_test name)
  add_test(NAME cli.${name} COMMAND Python3::Interpreter -B -m unittest -v test_${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(cli.${name} PROPERTIES
    ENVIRONMENT "CLASHPOINT_CLI=$<TARGET_FILE:clashpoint-cli>;CLASHPOINT_BCF_DIR=${CLASHPOINT_BCF_DIR}"
    SKIP_REGULAR_EXPRESSION "OK \\(skipped=")
endfunction()

foreach(name bcf_schemas browser check faults limits project reports sample)
  clashpoint_cli_test(${name})
endforeach()
