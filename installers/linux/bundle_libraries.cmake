# Makes the installed programs portable: adds their plugins and libraries, and points them there.
include(${CMAKE_CURRENT_LIST_DIR}/bundling.cmake)

set(plugins "")
# Each pattern is a folder of plugins and the names to take from it.
function(bundle_plugins source destination)
  foreach(pattern IN LISTS ARGN)
    file(GLOB found RELATIVE ${source} ${source}/${pattern})
    if(NOT found)
      message(FATAL_ERROR "No plugin matches ${source}/${pattern}.")
    endif()
    foreach(plugin IN LISTS found)
      cmake_path(GET plugin PARENT_PATH folder)
      bundle(${destination}/${folder} ${source}/${plugin})
      list(APPEND plugins ${source}/${plugin})
    endforeach()
  endforeach()
  return(PROPAGATE plugins)
endfunction()

bundle_plugins(${qt_plugins} lib/clashpoint/plugins
  platforms/libqxcb.so xcbglintegrations/*.so imageformats/libqsvg.so iconengines/libqsvgicon.so
  platforminputcontexts/libcompose*.so platforminputcontexts/libibus*.so)
file(WRITE ${prefix}/bin/qt.conf "[Paths]\nPrefix = ../lib/clashpoint\nPlugins = plugins\n")

cmake_path(GET osg_library PARENT_PATH osg_folder)
bundle_plugins(${osg_folder} libexec/clashpoint
  osgPlugins-*/osgdb_osg.so osgPlugins-*/osgdb_serializers_osg*.so osgPlugins-*/osgdb_deprecated_osg*.so)

file(GLOB programs ${prefix}/bin/clashpoint*)
file(GLOB readers ${prefix}/libexec/clashpoint/clashpoint-read-*)
# A graphics driver may need a newer C++ library than ours, and every system has one.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} ${readers} MODULES ${plugins} RESOLVED_DEPENDENCIES_VAR libraries
  PRE_EXCLUDE_REGEXES ${c_library} "^lib(stdc\\+\\+|gcc_s)\\.so")

# The window takes these from the system, where they match the graphics driver and the fonts' settings.
# The readers link them without drawing anything, and get copies so that they run on a server.
set(desktop "/lib(GL|EGL|GLX|OpenGL|GLdispatch|X11|X11-xcb|xcb|fontconfig|freetype|expat)\\.so")
foreach(library IN LISTS libraries)
  if(library MATCHES ${desktop})
    bundle(lib/clashpoint/headless ${library})
  else()
    bundle(lib/clashpoint ${library})
  endif()
endforeach()

# Unlike a RUNPATH, an RPATH also holds for the program's libraries and plugins.
run(patchelf --force-rpath --set-rpath $ORIGIN/../lib/clashpoint ${programs})
run(patchelf --force-rpath --set-rpath $ORIGIN/../../lib/clashpoint:$ORIGIN/../../lib/clashpoint/headless ${readers})
write_notices(debian third-party ${libraries} ${plugins})
