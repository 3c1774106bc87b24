#include "tests/benchmarks/osg_peer.h"

#include <osg/Geode>
#include <osg/Geometry>
#include <osg/KdTree>
#include <osg/MatrixTransform>
#include <osgUtil/IntersectionVisitor>
#include <osgUtil/LineSegmentIntersector>

#include "core/base/sort_unique.h"

namespace clashpoint::bench {
namespace {

using osgUtil::LineSegmentIntersector;

osg::Vec3d toOsg(const Vec3& v) { return {v.x, v.y, v.z}; }

struct Shape {
  osg::ref_ptr<osg::Geode> node = new osg::Geode;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
  Box box;

  explicit Shape(const Mesh& mesh) : box(bounds(mesh)) {
    const osg::ref_ptr vertices = new osg::Vec3Array;
    const osg::ref_ptr corners = new osg::DrawElementsUInt(GL_TRIANGLES);
    for (const Vec3& vertex : mesh.vertices) vertices->push_back(toOsg(vertex));
    for (const auto& triangle : mesh.triangles) {
      corners->insert(corners->end(), triangle.begin(), triangle.end());
      for (std::size_t i = 0; i < 3; ++i) edges.emplace_back(std::minmax(triangle[i], triangle[(i + 1) % 3]));
    }
    sortUnique(edges);
    const osg::ref_ptr geometry = new osg::Geometry;
    geometry->setVertexArray(vertices);
    geometry->addPrimitiveSet(corners);
    node->addDrawable(geometry);
    const osg::ref_ptr builder = new osg::KdTreeBuilder;
    node->accept(*builder);
  }
};

osg::ref_ptr<LineSegmentIntersector> intersect(osg::Node& node, const Vec3& from, const Vec3& to,
                                               osgUtil::Intersector::IntersectionLimit limit) {
  osg::ref_ptr intersector = new LineSegmentIntersector(toOsg(from), toOsg(to));
  intersector->setIntersectionLimit(limit);
  osgUtil::IntersectionVisitor visitor(intersector);
  node.accept(visitor);
  return intersector;
}

}  // namespace

struct OsgScene::State {
  bool edgesPierce(PartId from, PartId into) const {
    const Mesh& mesh = scene.meshOf(from);
    const Shape& target = shapes.at(&scene.meshOf(into));
    const Placement toTarget = relativeTo(scene.placement(into), scene.placement(from));
    return std::ranges::any_of(shapes.at(&mesh).edges, [&](const auto& edge) {
      const Vec3 a = toTarget * mesh.vertices[edge.first];
      const Vec3 b = toTarget * mesh.vertices[edge.second];
      return intersect(*target.node, a, b, osgUtil::Intersector::LIMIT_ONE)->containsIntersections();
    });
  }

  Scene scene;
  std::map<const Mesh*, Shape> shapes;
  std::vector<Box> boxes;
  osg::ref_ptr<osg::Group> root = new osg::Group;
};

OsgScene::OsgScene(const Scene& scene) : state_(std::make_unique<State>()) {
  state_->scene = scene;
  for (PartId part = 0; part < scene.partCount(); ++part) {
    const Shape& shape = state_->shapes.try_emplace(&scene.meshOf(part), scene.meshOf(part)).first->second;
    const Placement placement = scene.placement(part);
    osg::Matrixd matrix = osg::Matrixd::translate(toOsg(placement.translation));
    for (int i = 0; i < 9; ++i) matrix(i / 3, i % 3) = placement.rotation[i / 3][i % 3];
    const osg::ref_ptr transform = new osg::MatrixTransform(matrix);
    transform->addChild(shape.node);
    state_->root->addChild(transform);
    state_->boxes.push_back(placement * shape.box);
  }
}

OsgScene::~OsgScene() = default;

double OsgScene::pickDistance(const Ray& ray, double reach) const {
  const auto hits = intersect(*state_->root, ray.origin, ray.at(reach), osgUtil::Intersector::LIMIT_NEAREST);
  return hits->containsIntersections() ? hits->getFirstIntersection().ratio * reach : kInfinity;
}

PartPairs OsgScene::pairs() const {
  PartPairs found;
  const auto& boxes = state_->boxes;
  for (PartId a = 0; a < boxes.size(); ++a) {
    for (PartId b = a + 1; b < boxes.size(); ++b) {
      if (meet(boxes[a], boxes[b]) && (state_->edgesPierce(a, b) || state_->edgesPierce(b, a)))
        found.emplace_back(a, b);
    }
  }
  return found;
}

}  // namespace clashpoint::bench
