#pragma once

#include <osg/Node>
#include <string>

namespace clashpoint::openscenegraph {

/// Reads a scene from the bytes of an .osg, .osgt or .osgb file, and nothing else: osgDB is kept from every other
/// file, and from the plugins that reach the network or run scripts. Throws Unreadable.
osg::ref_ptr<osg::Node> parseScene(const std::string& bytes);

}  // namespace clashpoint::openscenegraph
