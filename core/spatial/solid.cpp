#include "core/spatial/solid.h"

#include "core/base/disjoint_sets.h"
#include "core/geometry/ray_view.h"

namespace clashpoint {
namespace {

/// Lines up with nothing that people model, so a ray along it does not run exactly through an edge.
const Vec3 kSkewDirection = normalize(Vec3(0.5377139, 0.3188562, 0.7805473));

}  // namespace

Solid::Solid(const MeshIndex& mesh) : mesh_(mesh), shells_(findShells(mesh)) {
  if (!closed()) rim_ = std::make_unique<const Rim>(mesh.vertices(), mesh.box(), shells_.rim);
  findLumps();
}

void Solid::findLumps() {
  const auto vertices = mesh_.vertices();
  DisjointSets joined(vertices.size());
  for (std::uint32_t i = 0; i < mesh_.elementCount(); ++i) {
    const auto [a, b, c] = mesh_.cornersOf(i);
    joined.unite(a, b);
    joined.unite(a, c);
  }
  lumpOfVertex_.resize(vertices.size());
  for (std::uint32_t i = 0; i < vertices.size(); ++i) {
    const std::uint32_t leader = joined.leaderOf(i);
    lumpOfVertex_[i] = leader == i ? static_cast<std::uint32_t>(lumps_.size()) : lumpOfVertex_[leader];
    if (leader == i) lumps_.push_back({vertices[i], Box(), Vec3(0), 0});
    lumps_[lumpOfVertex_[i]].box.add(vertices[i]);
  }

  std::vector<double> areas(lumps_.size());
  for (std::uint32_t i = 0; i < mesh_.triangleCount(); ++i) {
    Lump& lump = lumps_[lumpOf(i)];
    const Vec3 normal = outwardNormal(i);
    const Vec3 middle = centroid(mesh_.element(i));
    const double area = length(normal);
    areas[lumpOf(i)] += area;
    lump.centroid += middle * area;
    lump.volume += dot(normal, middle - lump.vertex) / 6;
  }
  double volume = 0;
  for (std::size_t i = 0; i < lumps_.size(); ++i) {
    constexpr double kThinnestMaterial = 1e-6;
    if (std::abs(lumps_[i].volume) <= areas[i] * kThinnestMaterial) lumps_[i].volume = 0;
    lumps_[i].centroid = areas[i] > 0 ? lumps_[i].centroid / areas[i] : lumps_[i].vertex;
    volume += lumps_[i].volume;
  }
  outwards_ = volume < 0 ? -1 : 1;
  for (Lump& lump : lumps_) lump.volume *= outwards_;
}

Vec3 Solid::outwardNormal(std::uint32_t element) const {
  if (element >= mesh_.triangleCount()) return Vec3(0);
  return areaNormal(mesh_.element(element)) * (outwards_ * shells_.facing[element]);
}

bool Solid::contains(const Vec3& point, double margin) const {
  if (!mesh_.box().grown(std::max(-margin, 0.0)).contains(point)) return false;
  const RayView view({point, kSkewDirection});
  int faces = 0;
  mesh_.bvh().walk(probeOf(view.ray()), kInfinity, [&](std::uint32_t element) {
    if (element < mesh_.triangleCount()) faces += view.senseAhead(mesh_.element(element)) * shells_.facing[element];
  });
  if (!rim_) return faces != 0;
  const auto [winding, slope] = rim_->shareOfWinding(view);
  return std::abs(faces + winding) - margin * slope > 0.5 + 1e-9;
}

const std::vector<Vec3>& Solid::corePoints() const {
  std::call_once(corePointsFound_, [&] {
    for (const std::uint32_t face : shells_.largestFaces) {
      constexpr double kCoincident = 1e-5;
      const RayView view({centroid(mesh_.element(face)), -normalize(outwardNormal(face))});
      double thickness = kInfinity;
      mesh_.bvh().walk<Order::NearestFirst>(probeOf(view.ray()), thickness, [&](std::uint32_t element) {
        const auto crossing = view.crossing(mesh_.element(element));
        if (crossing && crossing->distance > kCoincident) thickness = std::min(thickness, crossing->distance);
      });
      if (thickness < kInfinity) corePoints_.push_back(view.ray().at(thickness / 2));
    }
  });
  return corePoints_;
}

}  // namespace clashpoint
