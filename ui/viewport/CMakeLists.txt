find_package(OpenSceneGraph 3.6 REQUIRED COMPONENTS osgViewer osgGA osgUtil)

# Without clashpoint_use_qt: it needs little of Qt, and its inner loops want full optimisation.
add_library(clashpoint_viewport STATIC
  batch.cpp
  display_mesh.cpp
  display_model.cpp
  painter.cpp
  renderer.cpp
  scenery.cpp)
set(shaders ${PROJECT_SOURCE_DIR}/resources/shaders)
qt_add_resources(clashpoint_viewport shaders PREFIX shaders BASE ${shaders}
  FILES ${shaders}/backdrop.vert ${shaders}/part.frag ${shaders}/part.vert)
target_include_directories(clashpoint_viewport SYSTEM PUBLIC ${OPENSCENEGRAPH_INCLUDE_DIRS})
target_link_libraries(clashpoint_viewport
  PUBLIC clashpoint_tools_geometry ${OPENSCENEGRAPH_LIBRARIES}
  PRIVATE Qt6::OpenGL)
