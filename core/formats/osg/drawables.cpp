#include "core/formats/osg/drawables.h"

#include <osg/Geometry>
#include <osg/Material>
#include <osg/ShapeDrawable>
#include <utility>

#include "core/formats/input.h"
#include "core/formats/primitives.h"

namespace clashpoint::openscenegraph {
namespace {

/// Twice OSG's usual 40 sides to a circle.
constexpr float kShapeDetail = 2;

Colour toColour(const osg::Vec4& colour) { return colourFrom(colour.r(), colour.g(), colour.b(), colour.a()); }

template <class Number>
std::vector<Vec3> pointsOf(const osg::Array& array) {
  std::vector<Vec3> points(array.getNumElements(), Vec3(0));
  const auto* numbers = static_cast<const Number*>(array.getDataPointer());
  const int width = array.getDataSize();
  for (Vec3& point : points) {
    for (int axis = 0; axis < std::min(width, 3); ++axis) point[axis] = numbers[axis];
    if (width == 4) point /= numbers[3];
    numbers += width;
  }
  return points;
}

/// The set's vertices from `first` on, as one primitive. The modes with adjacency have extra vertices to leave out.
void addRun(DrawableMesh& result, const osg::PrimitiveSet& set, unsigned first, unsigned count, bool indexed) {
  using Set = osg::PrimitiveSet;
  const GLenum mode = set.getMode();
  if (!indexed && std::uint64_t{first} + count > result.mesh.vertices.size())
    refuseDamaged("a primitive uses more vertices than there are");
  std::vector<std::uint32_t> corners;
  for (unsigned i = 0; i < count; ++i) {
    const bool adjacent = (mode == Set::LINES_ADJACENCY && i % 4 % 3 == 0) ||
                          (mode == Set::LINE_STRIP_ADJACENCY && (i == 0 || i + 1 == count)) ||
                          ((mode == Set::TRIANGLES_ADJACENCY || mode == Set::TRIANGLE_STRIP_ADJACENCY) && i % 2 == 1);
    if (!adjacent) corners.push_back(indexed ? set.index(first + i) : first + i);
  }
  if (mode <= Set::POLYGON) {
    addPrimitive(result.mesh, static_cast<Primitive>(mode), corners);
  } else if (mode >= Set::LINES_ADJACENCY && mode <= Set::TRIANGLE_STRIP_ADJACENCY) {
    constexpr std::array kPlain = {Primitive::Lines, Primitive::LineStrip, Primitive::Triangles,
                                   Primitive::TriangleStrip};
    addPrimitive(result.mesh, kPlain[mode - Set::LINES_ADJACENCY], corners);
  } else {
    result.fault = "It is made of patches, whose shape only a shader knows.";
  }
}

void addSet(DrawableMesh& result, const osg::PrimitiveSet& set) {
  if (set.getNumInstances() > 1) result.fault = "It is drawn many times, in places that only a shader knows.";
  if (const auto* lengths = dynamic_cast<const osg::DrawArrayLengths*>(&set)) {
    unsigned first = lengths->getFirst();
    for (const GLsizei count : *lengths) addRun(result, set, std::exchange(first, first + count), count, false);
  } else if (const auto* multi = dynamic_cast<const osg::MultiDrawArrays*>(&set)) {
    for (std::size_t i = 0; i < std::min(multi->getFirsts().size(), multi->getCounts().size()); ++i) {
      addRun(result, set, multi->getFirsts()[i], multi->getCounts()[i], false);
    }
  } else if (const auto* arrays = dynamic_cast<const osg::DrawArrays*>(&set)) {
    addRun(result, set, arrays->getFirst(), arrays->getCount(), false);
  } else {
    addRun(result, set, 0, set.getNumIndices(), true);
  }
}

DrawableMesh meshOfGeometry(const osg::Geometry& geometry) {
  DrawableMesh result;
  const osg::Array* points = geometry.getVertexArray();
  if (!points) return result;
  if (points->getDataType() == GL_DOUBLE) {
    result.mesh.vertices = pointsOf<double>(*points);
  } else if (points->getDataType() == GL_FLOAT) {
    result.mesh.vertices = pointsOf<float>(*points);
    result.rounding = floatSpacing(result.mesh);
  } else {
    return {.fault = "Its vertices are whole numbers, whose meaning only a shader knows."};
  }
  for (const auto& set : geometry.getPrimitiveSetList()) addSet(result, *set);
  const auto* colours = dynamic_cast<const osg::Vec4Array*>(geometry.getColorArray());
  if (colours && !colours->empty()) result.colour = toColour(colours->front());
  return result;
}

}  // namespace

std::optional<Colour> materialColour(const osg::Node& node) {
  const osg::StateSet* state = node.getStateSet();
  const auto* material =
      dynamic_cast<const osg::Material*>(state ? state->getAttribute(osg::StateAttribute::MATERIAL) : nullptr);
  if (!material || material->getColorMode() != osg::Material::OFF) return std::nullopt;
  return toColour(material->getDiffuse(osg::Material::FRONT));
}

std::optional<DrawableMesh> meshOf(const osg::Drawable& drawable) {
  const auto* shaped = dynamic_cast<const osg::ShapeDrawable*>(&drawable);
  if (!shaped || !shaped->getShape())
    return drawable.asGeometry() ? std::optional(meshOfGeometry(*drawable.asGeometry())) : std::nullopt;

  const osg::TessellationHints* stated = shaped->getTessellationHints();
  const osg::ref_ptr<osg::TessellationHints> hints =
      stated ? new osg::TessellationHints(*stated) : new osg::TessellationHints;
  hints->setDetailRatio(kShapeDetail);
  const osg::ref_ptr<osg::Geometry> geometry =
      osg::convertShapeToGeometry(*shaped->getShape(), hints, shaped->getColor());
  return meshOfGeometry(*geometry);
}

}  // namespace clashpoint::openscenegraph
