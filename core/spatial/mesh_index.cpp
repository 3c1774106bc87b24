#include "core/spatial/mesh_index.h"

#include "core/spatial/solid.h"

namespace clashpoint {
namespace {

/// Up to this many vertices, looking at all of them is quicker than walking the hierarchy.
constexpr std::size_t kFewVertices = 400;

/// The volume of the box along these axes around a sample of the vertices, padded so that flat ones can be compared.
double roomTaken(const Mesh& mesh, const Mat3& axes) {
  Box box;
  const std::size_t stride = mesh.vertices.size() / 128 + 1;
  for (std::size_t i = 0; i < mesh.vertices.size(); i += stride) box.add(mesh.vertices[i] * axes);
  const Vec3 size = box.size() + 1e-4 * largest(box.size());
  return size.x * size.y * size.z;
}

/// Made things have their largest face and one of its edges along their natural axes.
std::optional<Mat3> betterAxes(const Mesh& mesh) {
  Triangle face{};
  Vec3 normal{};
  const std::size_t stride = mesh.triangles.size() / 256 + 1;
  for (std::size_t i = 0; i < mesh.triangles.size(); i += stride) {
    const auto [a, b, c] = mesh.triangles[i];
    const Triangle triangle{mesh.vertices[a], mesh.vertices[b], mesh.vertices[c]};
    if (squaredLength(cross(edge(triangle, 0), edge(triangle, 1))) <= squaredLength(normal)) continue;
    if (areaNormal(triangle) == Vec3(0)) continue;
    face = triangle;
    normal = areaNormal(triangle);
  }
  if (normal == Vec3(0)) return std::nullopt;
  if (alongAnAxis(normal) && (alongAnAxis(edge(face, 0)) || alongAnAxis(edge(face, 1)) || alongAnAxis(edge(face, 2)))) {
    return std::nullopt;
  }

  std::optional<Mat3> best;
  double least = 0.98 * roomTaken(mesh, Mat3(1));
  for (int i = 0; i < 3; ++i) {
    const Vec3 along = normalize(edge(face, i));
    const Vec3 across = normalize(cross(normal, along));
    const Mat3 axes(along, across, cross(along, across));
    if (const double room = roomTaken(mesh, axes); room < least) {
      least = room;
      best = axes;
    }
  }
  return best;
}

}  // namespace

MeshIndex::MeshIndex(const Mesh& mesh)
    : vertices_(mesh.vertices),
      triangles_(mesh.triangles.data()),
      triangleCount_(static_cast<std::uint32_t>(mesh.triangles.size())),
      mesh_(mesh) {
  if (const auto axes = betterAxes(mesh)) {
    axes_ = *axes;
    turned_.reserve(mesh.vertices.size());
    for (const Vec3& vertex : mesh.vertices) turned_.push_back(vertex * axes_);
    vertices_ = turned_;
  }
  box_ = bounds(vertices_);

  const std::uint32_t count = elementCount();
  const auto items = std::make_unique_for_overwrite<Bvh::Item[]>(count);
  for (std::uint32_t i = 0; i < count; ++i) items[i] = Bvh::Item::of(bounds(element(i)), i);
  bvh_ = Bvh({items.get(), count});
}

MeshIndex::~MeshIndex() = default;

MeshIndex::Nearest MeshIndex::nearest(const Vec3& point, double enough) const {
  Nearest best{kInfinity, point, 0};
  double limit = kInfinity;
  bvh_.walk<Order::NearestFirst>(probeOf(Box{point, point}), limit, [&](std::uint32_t number) {
    const Triangle triangle = element(number);
    const Face face(triangle);
    const double height = face.scaledHeight(point);
    // Also passes over the other triangles in the best one's plane.
    if (height * height > limit * limit * face.scale() * (1 - 1e-12)) return;
    const bool under = face.under(point);
    const Vec3 offset = under ? face.offsetFromPlane(point) : face.offsetFromEdges(point);
    if (squaredLength(offset) >= limit * limit) return;
    best = {length(offset), point - offset, number};
    limit = under && best.distance <= enough ? kStopWalk : best.distance;
  });
  return best;
}

double MeshIndex::furthestAlong(const Vec3& direction) const {
  // The furthest vertex is the one nearest to a plane beyond the mesh.
  const double size = length(box_.size());
  const double beyond = dot(direction, box_.centre()) + size;
  Probe plane = probeOf(box_);
  plane.slabs[plane.slabCount++] = {toFloats(direction), static_cast<float>(beyond),
                                    static_cast<float>((std::abs(beyond) + size) * kFloatPadding)};
  double furthest = -kInfinity;
  double gap = kInfinity;
  bvh_.walk<Order::NearestFirst>(plane, gap, [&](std::uint32_t number) {
    furthest = std::max(furthest, extent(element(number), direction).high);
    gap = beyond - furthest;
  });
  return furthest;
}

Interval MeshIndex::extentAlong(const Vec3& direction) const {
  if (largest(abs(direction)) >= 1) return extent(std::array{box_.low, box_.high}, direction);
  if (vertices_.size() <= kFewVertices) return extent(vertices_, direction);
  return {-furthestAlong(-direction), furthestAlong(direction)};
}

Box MeshIndex::boundsUnder(const Placement& frame) const {
  Box box;
  for (int axis = 0; axis < 3 && !vertices_.empty(); ++axis) {
    const Interval range = extentAlong({frame.rotation[0][axis], frame.rotation[1][axis], frame.rotation[2][axis]});
    box.low[axis] = range.low + frame.translation[axis];
    box.high[axis] = range.high + frame.translation[axis];
  }
  return box;
}

const Solid& MeshIndex::solid() const {
  std::call_once(solidMade_, [&] { solid_ = std::make_unique<const Solid>(*this); });
  return *solid_;
}

}  // namespace clashpoint
