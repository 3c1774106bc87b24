#include "ui/viewport/painter.h"

#include <QFile>
#include <osg/BlendFunc>
#include <osg/Depth>
#include <osg/GLObjects>
#include <osg/Geometry>
#include <osg/LineWidth>
#include <osg/PolygonOffset>

namespace clashpoint {
namespace {

struct LayerLook {
  enum class Depth : std::uint8_t { Ignored, Written, Tested, Behind };

  const char* defines;
  Depth depth;
  float opacity;
  /// In logical pixels; 0 for faces.
  float lineWidth;
};

constexpr std::array<LayerLook, kLayers> kLooks{{
    {"#define GHOST\n", LayerLook::Depth::Ignored, 0.09F, 0},
    {"#define GHOST\n#define EDGES\n#define FADING\n", LayerLook::Depth::Ignored, 0.5F, 1},
    {"", LayerLook::Depth::Written, 1, 0},
    {"", LayerLook::Depth::Written, 1, 2},
    {"#define CAP\n", LayerLook::Depth::Written, 1, 0},
    {"#define EDGES\n", LayerLook::Depth::Tested, 0.85F, 1},
    {"#define CAP\n#define EDGES\n", LayerLook::Depth::Tested, 1, 1.5F},
    {"", LayerLook::Depth::Tested, 1, 0},
    {"", LayerLook::Depth::Behind, 0.33F, 0},
    {"#define EDGES\n", LayerLook::Depth::Behind, 0.3F, 1},
}};

osg::Vec3d toOsg(const Vec3& v) { return {v.x, v.y, v.z}; }
osg::Vec3f toOsg(const Colour& colour) { return osg::Vec3f(colour.red, colour.green, colour.blue) / 255; }

osg::ref_ptr<osg::Program> programOf(const char* vertexShader, const std::string& defines) {
  const osg::ref_ptr program = new osg::Program;
  const auto add = [&](osg::Shader::Type type, const char* name) {
    QFile file(QStringLiteral(":/shaders/") + name);
    file.open(QIODevice::ReadOnly);
    program->addShader(new osg::Shader(type, "#version 120\n" + defines + file.readAll().toStdString()));
  };
  add(osg::Shader::VERTEX, vertexShader);
  add(osg::Shader::FRAGMENT, "part.frag");
  program->addBindAttribLocation("facing", kFacingAttribute);
  program->addBindAttribLocation("paint", kPaintAttribute);
  return program;
}

void dress(osg::StateSet& state, const LayerLook& look) {
  using Depth = LayerLook::Depth;
  state.addUniform(new osg::Uniform("opacity", look.opacity));
  state.setMode(GL_DEPTH_TEST, look.depth != Depth::Ignored);
  state.setAttribute(new osg::Depth(look.depth == Depth::Behind ? osg::Depth::GREATER : osg::Depth::LEQUAL, 0, 1,
                                    look.depth == Depth::Written));
  if (look.depth != Depth::Written) {
    // The picture's own alpha stays 1, or the desktop would show through it.
    state.setAttributeAndModes(new osg::BlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE));
  }
  if (look.lineWidth == 0) state.setAttributeAndModes(new osg::PolygonOffset(1, 1));
  // A part's own back would otherwise count as hidden, and wash out its front.
  if (look.depth == Depth::Behind) state.setMode(GL_CULL_FACE, osg::StateAttribute::ON);
}

osg::ref_ptr<osg::Node> makeBackdrop() {
  const osg::ref_ptr quad = osg::createTexturedQuadGeometry({-1, -1, 0}, {2, 0, 0}, {0, 2, 0});
  quad->setUseDisplayList(false);
  quad->setCullingActive(false);
  osg::StateSet& state = *quad->getOrCreateStateSet();
  state.setAttribute(programOf("backdrop.vert", ""));
  state.setMode(GL_DEPTH_TEST, osg::StateAttribute::OFF);
  state.setRenderBinDetails(-1, "RenderBin");
  return quad;
}

}  // namespace

Painter::Painter() : backdrop_(makeBackdrop()) {
  viewer_->setThreadingModel(osgViewer::Viewer::SingleThreaded);
  // Otherwise OSG pins this thread, and every thread started after it, to one processor.
  viewer_->setUseConfigureAffinity(false);
  viewer_->setLightingMode(osg::View::NO_LIGHT);
  window_ = viewer_->setUpViewerAsEmbeddedInWindow(0, 0, 1, 1);
  viewer_->getCamera()->setComputeNearFarMode(osg::CullSettings::DO_NOT_COMPUTE_NEAR_FAR);
  viewer_->getCamera()->setCullingMode(osg::CullSettings::NO_CULLING);

  section_->setReferenceFrame(osg::ClipNode::ABSOLUTE_RF);
  section_->setCullingActive(false);
  root_->addChild(section_);
  root_->addChild(backdrop_);
  std::map<std::string, osg::ref_ptr<osg::Program>> programs;
  for (int layer = 0; layer < kLayers; ++layer) {
    const LayerLook& look = kLooks[layer];
    auto& program = programs[look.defines];
    if (!program) program = programOf("part.vert", look.defines);
    layers_[layer] = new osg::Group;
    osg::StateSet& state = *layers_[layer]->getOrCreateStateSet();
    state.setAttribute(program);
    state.setRenderBinDetails(layer + 1, "RenderBin");
    dress(state, look);
    root_->addChild(layers_[layer]);
  }
  viewer_->setSceneData(root_);
  viewer_->realize();
}

Painter::~Painter() { window_->close(); }

void Painter::begin(const Shot& shot) {
  const glm::ivec2 size = shot.deviceSize();
  viewer_->getCamera()->setViewport(new osg::Viewport(0, 0, size.x, size.y));
  viewer_->getCamera()->setClearMask(GL_DEPTH_BUFFER_BIT);
  backdrop_->setNodeMask(~0U);

  osg::StateSet& state = *root_->getOrCreateStateSet();
  state.addUniform(new osg::Uniform("top", toOsg(shot.palette.top)));
  state.addUniform(new osg::Uniform("bottom", toOsg(shot.palette.bottom)));
  state.addUniform(new osg::Uniform("ink", toOsg(shot.palette.edge)));
  state.addUniform(new osg::Uniform("ghost", toOsg(shot.palette.ghost)));
  // However many ghosts lie behind each other, they add up to no more than this pale shade.
  layers_[static_cast<int>(DrawLayer::Ghosts)]->getStateSet()->addUniform(
      new osg::Uniform("ghost", toOsg(shot.palette.ghost) * 0.3F + toOsg(shot.palette.bottom) * 0.7F));
  state.addUniform(new osg::Uniform("scale", static_cast<float>(shot.scale)));
  for (int layer = 0; layer < kLayers; ++layer) {
    const auto width = static_cast<float>(kLooks[layer].lineWidth * shot.scale);
    if (width > 0) layers_[layer]->getStateSet()->setAttribute(new osg::LineWidth(width));
  }
  aim(shot);
}

void Painter::aim(const Shot& shot) {
  const ViewCamera& camera = shot.camera;
  // Built about the origin and shifted afterwards: lookAt() would lose the direction far from the origin.
  const osg::Matrixd turn = osg::Matrixd::lookAt(osg::Vec3d(), toOsg(camera.forward()), toOsg(camera.up()));
  const osg::Matrixd view = osg::Matrixd::translate(-toOsg(camera.eye())) * turn;
  const double nearest = camera.nearDepth();
  const Pixel half = camera.size * camera.pixelAt(nearest) / 2.0;
  const auto projection = camera.orthographic ? osg::Matrixd::ortho : osg::Matrixd::frustum;
  viewer_->getCamera()->setViewMatrix(view);
  viewer_->getCamera()->setProjectionMatrix(projection(-half.x, half.x, -half.y, half.y, nearest, camera.farDepth()));

  osg::StateSet& state = *root_->getOrCreateStateSet();
  const double atEye = camera.pixelAt(0.0);
  state.addUniform(new osg::Uniform("pixel", osg::Vec2f(osg::Vec2d(atEye, camera.pixelAt(1.0) - atEye))));
  state.addUniform(new osg::Uniform("sky", osg::Vec3f(osg::Vec3d(0, 0, 1) * turn)));
  osg::Vec4d focus;
  if (!shot.focus.empty()) {
    focus = {toOsg(shot.focus.centre()) * view, 1 / std::max(length(shot.focus.size()) / 2, camera.distance / 2)};
  }
  state.addUniform(new osg::Uniform("focus", osg::Vec4f(focus)));
  cut(shot, turn);
}

void Painter::cut(const Shot& shot, const osg::Matrixd& turn) {
  section_->setClipPlaneList({});
  for (unsigned i = 0; i < 6; ++i) {
    const bool cuts = i < shot.kept.size();
    if (cuts) {
      const osg::Vec3d normal = toOsg(shot.kept[i].normal) * turn;
      section_->getClipPlaneList().emplace_back(
          new osg::ClipPlane(i, osg::Plane(normal, shot.kept[i].height(shot.camera.eye()))));
    }
    for (int layer = 0; layer < kLayers; ++layer) {
      const bool isCap = DrawLayer(layer) == DrawLayer::Caps || DrawLayer(layer) == DrawLayer::CapEdges;
      layers_[layer]->getStateSet()->setMode(GL_CLIP_PLANE0 + i, cuts && !isCap);
    }
  }
}

void Painter::add(const Batch& batch, DrawLayer layer) {
  if (const auto& node = batch.layers[static_cast<int>(layer)]) layers_[static_cast<int>(layer)]->addChild(node);
}

void Painter::paint(unsigned framebuffer) {
  window_->setDefaultFboId(framebuffer);
  viewer_->frame();
  viewer_->getCamera()->setClearMask(0);
  backdrop_->setNodeMask(0);
  for (const auto& layer : layers_) layer->removeChildren(0, layer->getNumChildren());
  osg::flushAllDeletedGLObjects(window_->getState()->getContextID());
}

}  // namespace clashpoint
