// Times a frame while orbiting, at 1280 × 720: Clashpoint's renderer against one OSG node per part.
// Usage: frame-bench MODEL...

#include <fmt/format.h>

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QImage>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <clocale>
#include <numbers>
#include <osg/Geometry>
#include <osg/MatrixTransform>
#include <osgViewer/Viewer>

#include "core/base/error.h"
#include "core/base/utf8_path.h"
#include "core/load/load.h"
#include "ui/viewport/renderer.h"

namespace clashpoint {
namespace {

constexpr QSize kSize(1280, 720);
constexpr int kFrames = 12;
constexpr int kTurns = 5;

/// A context of its own for each side, since OSG assumes that nobody else changes the state.
struct Canvas {
  Canvas() {
    surface.create();
    if (!context.create() || !context.makeCurrent(&surface)) throw Error("There is no OpenGL on this display.");
    framebuffer.emplace(kSize, QOpenGLFramebufferObject::CombinedDepthStencil);
    framebuffer->bind();
  }

  QOffscreenSurface surface;
  QOpenGLContext context;
  std::optional<QOpenGLFramebufferObject> framebuffer;
};

struct Result {
  double milliseconds;
  QImage lastFrame;
};

ViewCamera cameraFor(const SceneIndex& index, int frame) {
  ViewCamera camera{.size = {kSize.width(), kSize.height()}, .world = index.bounds()};
  camera.fit(camera.world);
  camera.orbit(camera.target, 2 * std::numbers::pi * frame / kFrames, 0);
  return camera;
}

/// The median over the views of one turn. Each view counts with the best of its times, since other work on the
/// machine only ever adds to them.
Result orbit(const SceneIndex& index, Canvas& canvas, const std::function<void(const ViewCamera&)>& draw) {
  std::vector<double> times(kFrames, kInfinity);
  for (int frame = 0; frame < kTurns * kFrames; ++frame) {
    const ViewCamera camera = cameraFor(index, frame);
    QElapsedTimer timer;
    timer.start();
    draw(camera);
    canvas.context.functions()->glFinish();
    times[frame % kFrames] = std::min(times[frame % kFrames], static_cast<double>(timer.nsecsElapsed()) / 1e6);
  }
  std::ranges::sort(times);
  return {times[times.size() / 2], canvas.framebuffer->toImage()};
}

osg::Vec3d toOsg(const Vec3& v) { return {v.x, v.y, v.z}; }

osg::ref_ptr<osg::Geometry> geometryOf(const DisplayMesh::Detail& mesh) {
  const osg::ref_ptr positions = new osg::Vec3Array;
  const osg::ref_ptr normals = new osg::Vec3Array;
  for (const DisplayMesh::Vertex& vertex : mesh.vertices) {
    positions->push_back(toOsg(vertex.position));
    normals->push_back(toOsg(vertex.normal));
  }
  const osg::ref_ptr triangles = new osg::DrawElementsUInt(GL_TRIANGLES);
  for (const auto& corners : mesh.triangles) triangles->insert(triangles->end(), corners.begin(), corners.end());
  const osg::ref_ptr geometry = new osg::Geometry;
  geometry->setUseDisplayList(false);
  geometry->setUseVertexBufferObjects(true);
  geometry->setVertexArray(positions);
  geometry->setNormalArray(normals, osg::Array::BIND_PER_VERTEX);
  geometry->addPrimitiveSet(triangles);
  return geometry;
}

/// Meshes are shared between instances, all parts have one state, and OSG leaves out what is under two pixels.
Result nodePerPart(const SceneIndex& index, std::span<const std::shared_ptr<const DisplayModel>> models) {
  Canvas canvas;
  const osg::ref_ptr root = new osg::Group;
  for (const auto& display : models) {
    std::vector<osg::ref_ptr<osg::Geometry>> meshes;
    for (const DisplayMesh& mesh : display->meshes) meshes.push_back(geometryOf(mesh.at(0)));
    for (const Part& part : display->model->parts) {
      osg::Matrixd matrix = osg::Matrixd::translate(toOsg(part.placement.translation));
      for (int cell = 0; cell < 9; ++cell) matrix(cell / 3, cell % 3) = part.placement.rotation[cell / 3][cell % 3];
      const osg::ref_ptr node = new osg::MatrixTransform(matrix);
      node->addChild(meshes[part.mesh]);
      root->addChild(node);
    }
  }
  osgViewer::Viewer viewer;
  viewer.setThreadingModel(osgViewer::Viewer::SingleThreaded);
  viewer.setUseConfigureAffinity(false);
  viewer.setUpViewerAsEmbeddedInWindow(0, 0, kSize.width(), kSize.height())
      ->setDefaultFboId(canvas.framebuffer->handle());
  viewer.getCamera()->setClearColor({1, 1, 1, 1});
  viewer.setSceneData(root);
  return orbit(index, canvas, [&](const ViewCamera& camera) {
    const Pixel half = camera.size * camera.pixelAt(1.0) / 2.0;
    viewer.getCamera()->setProjectionMatrixAsFrustum(-half.x, half.x, -half.y, half.y, 1, camera.farDepth());
    viewer.getCamera()->setViewMatrixAsLookAt(toOsg(camera.eye()), toOsg(camera.target), toOsg(camera.up()));
    viewer.frame();
  });
}

Result clashpointFrames(const SceneIndex& index, std::vector<std::shared_ptr<const DisplayModel>> models) {
  Canvas canvas;
  Renderer renderer;
  renderer.attach();
  renderer.setModels(std::move(models));
  constexpr Colour kWhite{255, 255, 255};
  Shot shot{.index = index, .styleOf = [](PartId) { return PartStyle{}; }, .palette = {kWhite, kWhite}};
  const auto draftWhole = [&] {
    while (renderer.draft(shot, canvas.framebuffer->handle()) == Renderer::Drawn::Partly) {
    }
  };
  Result result = orbit(index, canvas, [&](const ViewCamera& camera) {
    shot.camera = camera;
    draftWhole();
  });

  QElapsedTimer whole;
  whole.start();
  renderer.invalidateAll();
  draftWhole();
  canvas.context.functions()->glFinish();
  fmt::print("A frame for which every chunk is baked afresh: {} ms\n", whole.elapsed());

  whole.start();
  qint64 longest = 0;
  renderer.beginFinal(shot);
  for (bool done = false; !done;) {
    const qint64 before = whole.elapsed();
    done = renderer.continueFinal(shot);
    longest = std::max(longest, whole.elapsed() - before);
  }
  fmt::print("Final picture at rest: {} ms, in slices of at most {} ms\n", whole.elapsed(), longest);
  renderer.detach();
  return result;
}

/// The share of the pixels that the peer covers which Clashpoint covers too.
double agreement(const QImage& peer, const QImage& ours) {
  int covered = 0;
  int both = 0;
  for (int y = 0; y < peer.height(); ++y) {
    for (int x = 0; x < peer.width(); ++x) {
      const bool drawn = peer.pixelColor(x, y) != Qt::white;
      covered += drawn;
      both += drawn && ours.pixelColor(x, y) != Qt::white;
    }
  }
  return static_cast<double>(both) / std::max(covered, 1);
}

int run(const QStringList& paths) {
  if (paths.empty()) throw Error("Usage: frame-bench MODEL...");
  std::vector<std::shared_ptr<const Model>> models;
  std::vector<std::shared_ptr<const DisplayModel>> displays;
  for (const QString& path : paths) models.push_back(loadModel({pathFromUtf8(path.toStdString())}));
  const SceneIndex index{Scene(models)};
  QElapsedTimer timer;
  timer.start();
  displays.reserve(models.size());
  for (const auto& model : models) displays.push_back(std::make_shared<DisplayModel>(model));
  fmt::print("{} parts, made ready for drawing in {} ms\n", index.scene().partCount(), timer.elapsed());

  const Result ours = clashpointFrames(index, displays);
  const Result peer = nodePerPart(index, displays);
  const double agreed = agreement(peer.lastFrame, ours.lastFrame);
  fmt::print("A frame while orbiting: one OSG node per part {:.1f} ms, Clashpoint {:.1f} ms, {:.1f} times as fast\n",
             peer.milliseconds, ours.milliseconds, peer.milliseconds / ours.milliseconds);
  fmt::print("Clashpoint's frame covers {:.1f}% of the pixels that the peer's does\n", 100 * agreed);
  return agreed > 0.9 ? 0 : 1;
}

}  // namespace
}  // namespace clashpoint

int main(int argc, char** argv) {
  const QGuiApplication application(argc, argv);
  std::setlocale(LC_NUMERIC, "C");
  try {
    return clashpoint::run(QGuiApplication::arguments().mid(1));
  } catch (const clashpoint::Error& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
  }
}
