#include <fmt/format.h>

#include <osg/Billboard>
#include <osg/Camera>
#include <osg/PagedLOD>
#include <osg/ProxyNode>
#include <osg/Sequence>
#include <osg/Switch>

#include "core/base/utf8_path.h"
#include "core/formats/model_builder.h"
#include "core/formats/osg/drawables.h"
#include "core/formats/osg/scene_files.h"
#include "core/formats/primitives.h"
#include "core/formats/readers.h"

namespace clashpoint {
namespace openscenegraph {
namespace {

/// What a node inherits from those above it.
struct Context {
  std::uint32_t parent = kNoIndex;
  /// The nearest name above, for the many nodes that have none.
  std::string name;
  osg::Matrixd matrix;
  std::optional<Colour> colour;
  /// Where this node's file lies, from the model's folder.
  std::filesystem::path folder;
  std::size_t depth = 0;
};

/// The levels that are shown from the nearest.
std::vector<unsigned> finestLevels(const osg::LOD& lod) {
  const auto coarseness = [&](unsigned i) {
    return lod.getRangeMode() == osg::LOD::PIXEL_SIZE_ON_SCREEN ? -lod.getMaxRange(i) : lod.getMinRange(i);
  };
  std::vector<unsigned> finest;
  for (unsigned i = 0; i < lod.getNumRanges(); ++i) {
    if (!finest.empty() && coarseness(i) < coarseness(finest[0])) finest.clear();
    if (finest.empty() || coarseness(i) == coarseness(finest[0])) finest.push_back(i);
  }
  return finest;
}

class GraphWalk {
 public:
  explicit GraphWalk(Input& input) : input_(input), builder_(Frame::assuming(Unit::Metre)) {}

  Reading read() {
    const osg::ref_ptr<osg::Node> scene = parseScene(input_.bytes(), unknownClasses_);
    visit(*scene, {.name = input_.stem()});
    if (hidden_ > 0)
      builder_.model().notes.push_back(
          fmt::format("{} of its branches are switched off, and are not checked.", hidden_));
    for (const std::string& name : unknownClasses_) skip(name, "OpenSceneGraph does not know this kind of object.", {});
    return builder_.finish();
  }

 private:
  void visit(const osg::Node& node, Context context) {
    checkNesting(++context.depth);
    if (node.getNodeMask() == 0) {
      ++hidden_;
      return;
    }
    // Such a camera draws on the screen, not in the world.
    if (node.asCamera() && node.asCamera()->getReferenceFrame() != osg::Transform::RELATIVE_RF) return;
    if (node.asTransform()) node.asTransform()->computeLocalToWorldMatrix(context.matrix, nullptr);
    if (const auto colour = materialColour(node)) context.colour = colour;

    const std::vector<const osg::Drawable*> drawables = drawablesOf(node);
    const std::string& name = node.getName().empty() && !drawables.empty() ? drawables[0]->getName() : node.getName();
    if (!name.empty()) context.name = name;
    if (!name.empty() || !drawables.empty() || context.depth > 1)
      context.parent = builder_.addNode(context.parent, context.name);
    if (context.parent % 1024 == 0) input_.progress(0.5);

    if (!drawables.empty()) addPart(node, drawables, context);
    if (std::string_view(node.className()) == "TerrainTile")
      skip(context.name, "It is a tile of generated terrain.", context);
    if (node.asGroup()) visitChildren(*node.asGroup(), context);
  }

  static std::vector<const osg::Drawable*> drawablesOf(const osg::Node& node) {
    if (node.asDrawable()) return {node.asDrawable()};
    std::vector<const osg::Drawable*> drawables;
    for (unsigned i = 0; node.asGeode() && i < node.asGeode()->getNumChildren(); ++i) {
      if (const osg::Drawable* drawable = node.asGeode()->getDrawable(i)) drawables.push_back(drawable);
    }
    return drawables;
  }

  void visitChildren(const osg::Group& group, const Context& context) {
    if (const auto* lod = dynamic_cast<const osg::LOD*>(&group); lod && lod->getNumRanges() > 0) {
      const auto* paged = dynamic_cast<const osg::PagedLOD*>(lod);
      for (const unsigned level : finestLevels(*lod)) {
        if (level < lod->getNumChildren()) {
          visit(*lod->getChild(level), context);
        } else if (paged && level < paged->getNumFileNames()) {
          visitFile(paged->getFileName(level), context);
        }
      }
      return;
    }
    const auto* sequence = dynamic_cast<const osg::Sequence*>(&group);
    for (unsigned i = 0; i < group.getNumChildren(); ++i) {
      const bool off = sequence ? static_cast<int>(i) != std::max(0, sequence->getValue())
                                : group.asSwitch() && !group.asSwitch()->getValue(i);
      if (off) {
        ++hidden_;
      } else if (!group.asGeode() || !group.getChild(i)->asDrawable()) {
        visit(*group.getChild(i), context);
      }
    }
    const auto* proxy = dynamic_cast<const osg::ProxyNode*>(&group);
    for (unsigned i = 0; proxy && i < proxy->getNumFileNames(); ++i) visitFile(proxy->getFileName(i), context);
  }

  void visitFile(const std::string& name, Context context) {
    if (name.empty()) return;
    const std::filesystem::path path = context.folder / pathFromUtf8(name);
    osg::ref_ptr<osg::Node>& scene = files_[path];
    if (!scene) {
      const auto bytes = extensionOf(path).starts_with(".osg") ? input_.sideFile(toUtf8(path)) : std::nullopt;
      if (!bytes) return skip(name, "It is not an OpenSceneGraph file that lies with the model.", context);
      try {
        scene = parseScene(*bytes, unknownClasses_);
      } catch (const Unreadable& error) {
        return skip(name, fmt::format("It {}", error.what()), context);
      }
    }
    context.folder = path.parent_path().lexically_normal();
    visit(*scene, context);
  }

  void skip(std::string_view name, std::string reason, const Context& context) {
    builder_.addSkipped(name, std::move(reason), context.parent);
  }

  void addPart(const osg::Node& node, const std::vector<const osg::Drawable*>& drawables, const Context& context) {
    const auto* billboard = dynamic_cast<const osg::Billboard*>(&node);
    // Geodes that share their drawables share a mesh.
    const auto [entry, isNew] = shapes_.try_emplace({drawables, billboard});
    Shape& shape = entry->second;
    if (isNew) shape = shapeOf(drawables, billboard);
    if (shape.id == kNoIndex) return;
    builder_.place(shape.id, Affine::fromColumns(context.matrix.ptr()), 0,
                   shape.hasMaterial ? std::nullopt : context.colour);
  }

  struct Shape {
    ModelBuilder::ShapeId id = kNoIndex;
    bool hasMaterial = false;
  };

  Shape shapeOf(const std::vector<const osg::Drawable*>& drawables, const osg::Billboard* billboard) {
    Shape shape;
    std::optional<DrawableMesh> whole;
    for (unsigned i = 0; i < drawables.size(); ++i) {
      const auto piece = meshOf(*drawables[i]);
      if (!piece) continue;
      if (!whole) whole.emplace();
      const auto material = materialColour(*drawables[i]);
      shape.hasMaterial = shape.hasMaterial || material;
      const osg::Vec3 place =
          billboard && i < billboard->getPositionList().size() ? billboard->getPosition(i) : osg::Vec3();
      paint(whole->mesh, material.value_or(piece->colour.value_or(Colour{})));
      addTransformed(whole->mesh, piece->mesh, Affine::shift({place.x(), place.y(), place.z()}));
      whole->rounding = std::max(whole->rounding, piece->rounding);
      if (!piece->fault.empty()) whole->fault = piece->fault;
    }
    if (whole) shape.id = builder_.addShape(std::move(whole->mesh), whole->rounding, whole->fault);
    return shape;
  }

  Input& input_;
  ModelBuilder builder_;
  std::map<std::filesystem::path, osg::ref_ptr<osg::Node>> files_;
  std::map<std::pair<std::vector<const osg::Drawable*>, const osg::Billboard*>, Shape> shapes_;
  std::set<std::string> unknownClasses_;
  std::size_t hidden_ = 0;
};

}  // namespace
}  // namespace openscenegraph

Reading readOsg(Input& input) { return openscenegraph::GraphWalk(input).read(); }

}  // namespace clashpoint
