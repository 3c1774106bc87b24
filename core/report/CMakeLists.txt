find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(pugixml REQUIRED)
find_package(tsl-robin-map REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)
pkg_check_modules(xlsxwriter REQUIRED IMPORTED_TARGET GLOBAL xlsxwriter)

# The HTML report's files become page::html, page::css and page::js.
set(page_files "")
foreach(name page.html style.css script.js)
  set(path ${PROJECT_SOURCE_DIR}/resources/report/${name})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} digits HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes ${digits})
  string(REGEX REPLACE ".*\\." "" kind ${name})
  string(APPEND page_files "inline constexpr char ${kind}Bytes[] = {${bytes}};\n"
                           "inline constexpr std::string_view ${kind}(${kind}Bytes, sizeof ${kind}Bytes);\n")
endforeach()
configure_file(page_files.h.in page_files.h @ONLY)

add_library(clashpoint_report STATIC
  bcf_import.cpp
  bcf_reader.cpp
  bcf_report.cpp
  bcf_viewpoint.cpp
  camera.cpp
  csv.cpp
  csv_report.cpp
  gltf_export.cpp
  html_report.cpp
  in_order.cpp
  json_pieces.cpp
  json_report.cpp
  layer.cpp
  picture.cpp
  points_csv.cpp
  report.cpp
  statements.cpp
  table.cpp
  xlsx_report.cpp
  xml.cpp
  zip_writer.cpp)
target_include_directories(clashpoint_report SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(clashpoint_report
  PUBLIC clashpoint_review
  PRIVATE clashpoint_unzip PkgConfig::libzip PkgConfig::stb PkgConfig::xlsxwriter pugixml::pugixml
          nlohmann_json::nlohmann_json tsl::robin_map)
