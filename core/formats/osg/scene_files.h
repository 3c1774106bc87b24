#pragma once

#include <osg/Node>
#include <set>
#include <string>

namespace clashpoint::openscenegraph {

/// Reads a scene from the bytes of an .osg, .osgt or .osgb file, and nothing else: osgDB is kept from every other
/// file, and from the plugins that reach the network or run scripts. Throws Unreadable.
/// Adds to `unknownClasses` those of the objects that osgDB has left out.
osg::ref_ptr<osg::Node> parseScene(const std::string& bytes, std::set<std::string>& unknownClasses);

}  // namespace clashpoint::openscenegraph
