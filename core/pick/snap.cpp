#include "core/pick/snap.h"

#include <numbers>

namespace clashpoint {
namespace {

// In pixels.
constexpr double kPointReach = 10;
constexpr double kEdgeReach = 6;

Vec3 nearestToRay(const Vec3& from, const Vec3& to, const Ray& ray) {
  const auto across = [&](const Vec3& v) { return v - dot(v, ray.direction) * ray.direction; };
  const Vec3 run = across(to - from);
  const double span = squaredLength(run);
  return span > 0 ? mix(from, to, std::clamp(dot(across(ray.origin - from), run) / span, 0.0, 1.0)) : from;
}

/// The parts under the pixel and just beside it, so that a corner can be approached from outside.
std::vector<Hit> hitsAround(const Sight& sight, const Pixel& pixel) {
  std::vector<Hit> hits;
  constexpr int kProbes = 8;
  for (int probe = 0; probe <= kProbes; ++probe) {
    const double angle = 2 * std::numbers::pi * probe / kProbes;
    const Pixel at = pixel + Pixel(std::cos(angle), std::sin(angle)) * (probe == 0 ? 0 : kPointReach);
    const auto hit = pickThrough(sight.index, sight.camera.rayThrough(at), sight.kept, sight.accepts);
    if (hit && std::ranges::count(hits, hit->part, &Hit::part) == 0) hits.push_back(*hit);
  }
  return hits;
}

/// Lines have no face for a ray to hit, so the nearest within reach of it counts.
std::optional<Hit> lineAt(const Sight& sight, const Ray& ray, double before) {
  std::optional<Hit> best;
  const Scene& scene = sight.index.scene();
  for (std::size_t m = 0; m < scene.models().size(); ++m) {
    const Model& model = *scene.models()[m];
    if (std::ranges::all_of(model.meshes, [](const Mesh& mesh) { return mesh.segments.empty(); })) continue;
    for (PartId part = scene.firstPart(m); part < scene.firstPart(m + 1); ++part) {
      const Mesh& mesh = model.meshes[model.parts[part - scene.firstPart(m)].mesh];
      if (mesh.segments.empty() || (sight.accepts && !sight.accepts(part))) continue;
      const Placement& placement = sight.index.placement(part);
      for (const auto& [from, to] : mesh.segments) {
        const Vec3 point = nearestToRay(placement * mesh.vertices[from], placement * mesh.vertices[to], ray);
        const double along = dot(point - ray.origin, ray.direction);
        if (along < 0 || along >= before || containment(sight.kept, {point, point}) == Containment::Outside) continue;
        if (distance(point, ray.at(along)) > kEdgeReach / 2 * sight.camera.pixelAt(point)) continue;
        before = along;
        best = Hit{part, kNoIndex, along, point, -ray.direction, false};
      }
    }
  }
  return best;
}

}  // namespace

std::optional<Hit> Sight::hitAt(const Pixel& pixel) const {
  const Ray ray = camera.rayThrough(pixel);
  const auto face = pickThrough(index, ray, kept, accepts);
  const auto line = lineAt(*this, ray, face ? face->distance : kInfinity);
  return line ? line : face;
}

bool Sight::sees(const Vec3& point) const {
  const auto pixel = camera.project(point);
  if (!pixel || containment(kept, {point, point}) == Containment::Outside) return false;
  const Ray ray = camera.rayThrough(*pixel);
  const auto hit = pickThrough(index, ray, kept, accepts);
  return !hit || hit->distance > distance(ray.origin, point) - camera.pixelAt(point);
}

std::optional<Snap> Snapper::snap(const Sight& sight, const Pixel& pixel) {
  const Ray ray = sight.camera.rayThrough(pixel);
  const std::optional<Hit> under = sight.hitAt(pixel);
  std::vector<Hit> hits = hitsAround(sight, pixel);
  if (under && under->triangle == kNoIndex) hits.insert(hits.begin(), *under);

  // Scored by kind, then by pixels from the cursor.
  std::vector<std::pair<double, Snap>> candidates;
  for (const Hit& hit : hits) {
    const Placement& placement = sight.index.placement(hit.part);
    const Ray local{inverse(placement) * ray.origin, transpose(placement.rotation) * ray.direction};
    const double atOrigin = sight.camera.pixelAt(ray.origin);
    const double widening = sight.camera.pixelAt(ray.at(1)) - atOrigin;
    const auto offer = [&](SnapKind kind, const Vec3& point, double reach) {
      const double along = dot(point - local.origin, local.direction);
      const double away = distance(point, local.at(along)) / (atOrigin + along * widening);
      if (along < 0 || away > reach) return;
      // Where two parts share a corner, the one under the cursor wins.
      const double score = static_cast<int>(kind) * 2 * kPointReach + away + (&hit == hits.data() ? 0 : 0.1);
      candidates.emplace_back(score, Snap{kind, hit.part, placement * point, hit.normal});
    };
    const MeshFeatures& features = featuresOf(sight.index.scene().meshOf(hit.part));
    for (const Vec3& corner : features.corners) offer(SnapKind::Corner, corner, kPointReach);
    for (const Vec3& midpoint : features.midpoints) offer(SnapKind::Midpoint, midpoint, kPointReach);
    for (const MeshFeatures::Rim& rim : features.rims) {
      if (rim.sharp) offer(SnapKind::Edge, nearestToRay(rim.line[0], rim.line[1], local), kEdgeReach);
    }
  }
  std::ranges::stable_sort(candidates, {}, &std::pair<double, Snap>::first);
  for (const auto& [score, candidate] : candidates) {
    if (sight.sees(candidate.point)) return candidate;
  }
  if (!under) return std::nullopt;
  return Snap{SnapKind::Face, under->part, under->point, under->normal};
}

std::vector<MeshFeatures::Line> Snapper::outlineOf(const Sight& sight, PartId part) {
  constexpr double kPieceInPixels = 12;
  constexpr int kMostRays = 20'000;
  const ViewCamera& camera = sight.camera;
  const Placement& placement = sight.index.placement(part);
  const Vec3 eye = camera.eye() - camera.forward() * (camera.orthographic ? 1e4 * camera.distance : 0);
  Region seen = camera.regionBetween({0, 0}, camera.size);
  seen.insert(seen.end(), sight.kept.begin(), sight.kept.end());

  std::vector<MeshFeatures::Line> outline;
  std::vector<Vec3> ends;
  int rays = 0;
  for (const auto& [from, to] : featuresOf(sight.index.scene().meshOf(part)).outlineFrom(inverse(placement) * eye)) {
    ends = {placement * from, placement * to};
    clip(ends, seen);
    if (ends.size() != 2) continue;
    const double span =
        distance(camera.project(ends[0]).value_or(Pixel(0)), camera.project(ends[1]).value_or(Pixel(0)));
    const int pieces = 1 + static_cast<int>(span / kPieceInPixels);
    const auto at = [&](double piece) { return mix(ends[0], ends[1], piece / pieces); };
    bool joins = false;
    for (int piece = 0; piece < pieces; ++piece) {
      const bool shows = ++rays > kMostRays || sight.sees(at(piece + 0.5));
      if (shows && !joins) outline.push_back({at(piece)});
      if (shows) outline.back()[1] = at(piece + 1);
      joins = shows;
    }
  }
  return outline;
}

const MeshFeatures& Snapper::featuresOf(const Mesh& mesh) {
  constexpr std::size_t kKept = 256;
  if (features_.size() >= kKept && !features_.contains(&mesh)) forget();
  return features_.try_emplace(&mesh, mesh).first->second;
}

}  // namespace clashpoint
