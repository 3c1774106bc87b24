#include "core/spatial/solid.h"

#include <numbers>

#include "core/base/disjoint_sets.h"
#include "core/geometry/ray_view.h"

namespace clashpoint {
namespace {

/// Lines up with nothing that people model, so a ray along it does not run exactly through an edge.
const Vec3 kSkewDirection = normalize(Vec3(0.5377139, 0.3188562, 0.7805473));

}  // namespace

Solid::Solid(const MeshIndex& mesh) : mesh_(mesh), shells_(findShells(mesh)) { findLumps(); }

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
    if (leader == i) lumps_.push_back({vertices[i], Vec3(0), 0});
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

// The winding number is the signed count of the faces on one ray, plus the solid angle that each rim edge makes
// with the point at infinity behind the ray. Only the rim needs trigonometry, and a closed mesh has none.
bool Solid::contains(const Vec3& point, double margin) const {
  if (!mesh_.box().contains(point)) return false;
  const RayView view({point, kSkewDirection});
  double winding = 0;
  mesh_.bvh().walk(probeOf(view.ray()), kInfinity, [&](std::uint32_t element) {
    if (element >= mesh_.triangleCount()) return;
    const auto crossing = view.crossing(mesh_.element(element));
    if (crossing && crossing->distance > 0) winding += crossing->sense * shells_.facing[element];
  });

  Vec3 gradient{};
  for (const auto& [from, to] : shells_.rim) {
    const Vec3 a = view(mesh_.vertices()[from]);
    const Vec3 b = view(mesh_.vertices()[to]);
    const double toA = length(a);
    const double toB = length(b);
    const double opening = toA * toB + dot(a, b);
    if (opening <= 0) return false;  // on the rim itself
    winding += std::atan2(-RayView::turn(a, b), opening - toB * a.z - toA * b.z) / (2 * std::numbers::pi);
    gradient += cross(a, b) * ((toA + toB) / (toA * toB * opening));  // the law of Biot and Savart
  }
  return std::abs(winding) - margin * length(gradient) / (4 * std::numbers::pi) > 0.5 + 1e-9;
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
