#pragma once

#include <osg/ClipNode>
#include <osgViewer/Viewer>

#include "ui/viewport/batch.h"

namespace clashpoint {

/// The OSG viewer, with a state and a shader for each layer. It needs its GL context current from birth to death.
class Painter {
 public:
  Painter();
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;
  ~Painter();

  /// Starts a picture. The next paint() draws the backdrop first.
  void begin(const Shot& shot);
  void add(const Batch& batch, DrawLayer layer);
  /// Draws what has been added since the last call into the framebuffer, which is bound.
  void paint(unsigned framebuffer);

 private:
  void aim(const Shot& shot);
  void cut(const Shot& shot, const osg::Matrixd& turn);

  osg::ref_ptr<osgViewer::Viewer> viewer_ = new osgViewer::Viewer;
  osg::ref_ptr<osgViewer::GraphicsWindowEmbedded> window_;
  osg::ref_ptr<osg::Group> root_ = new osg::Group;
  osg::ref_ptr<osg::ClipNode> section_ = new osg::ClipNode;
  osg::ref_ptr<osg::Node> backdrop_;
  std::array<osg::ref_ptr<osg::Group>, kLayers> layers_;
};

}  // namespace clashpoint
