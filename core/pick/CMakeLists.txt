# The geometry behind the window's tools. Ray picking itself is in clashpoint_core.
add_library(clashpoint_tools_geometry STATIC
  cap.cpp
  clash_view.cpp
  drag_constraint.cpp
  mesh_edges.cpp
  region.cpp
  section.cpp
  snap.cpp
  view_camera.cpp)
target_link_libraries(clashpoint_tools_geometry PUBLIC clashpoint_core)
