#include "tests/core/oracle.h"

#include <glm/matrix.hpp>
#include <numbers>
#include <optional>
#include <utility>

namespace clashpoint::oracle {
namespace {

struct Face {
  Vec3 a;
  Vec3 b;
  Vec3 c;

  Vec3 at(double u, double v) const { return a + u * (b - a) + v * (c - a); }
  Vec3 normal() const { return cross(b - a, c - a); }
};

std::vector<Face> facesOf(const Mesh& mesh) {
  std::vector<Face> faces;
  faces.reserve(mesh.triangles.size());
  for (const auto& [a, b, c] : mesh.triangles) faces.push_back({mesh.vertices[a], mesh.vertices[b], mesh.vertices[c]});
  return faces;
}

/// The top of a concave function on [0, end], by golden section.
template <class Function>
double greatest(double end, const Function& function) {
  constexpr double kShare = std::numbers::phi - 1;
  double outer = 0;
  double inner = end * kShare;
  double best = function(inner);
  for (int i = 0; i < 32; ++i) {
    const double other = outer + (inner - outer) * kShare;
    if (const double value = function(other); value > best) {
      end = std::exchange(inner, other);
      best = value;
    } else {
      outer = std::exchange(end, other);
    }
  }
  return best;
}

/// (u, v, t) with face.at(u, v) = origin + t · direction, if that is on the face.
std::optional<Vec3> solve(const Face& face, const Vec3& origin, const Vec3& direction) {
  const Mat3 system(face.b - face.a, face.c - face.a, -direction);
  if (std::abs(determinant(system)) < 1e-18) return std::nullopt;
  const Vec3 found = inverse(system) * (origin - face.a);
  return found.x >= 0 && found.y >= 0 && found.x + found.y <= 1 ? std::optional(found) : std::nullopt;
}

double distanceToEdge(const Vec3& from, const Vec3& to, const Vec3& point) {
  if (from == to) return distance(from, point);
  return distance(point, mix(from, to, std::clamp(dot(point - from, to - from) / squaredLength(to - from), 0.0, 1.0)));
}

double distanceTo(const Face& face, const Vec3& point) {
  if (const auto foot = solve(face, point, face.normal())) return std::abs(foot->z) * length(face.normal());
  return std::min({distanceToEdge(face.a, face.b, point), distanceToEdge(face.b, face.c, point),
                   distanceToEdge(face.c, face.a, point)});
}

double distanceTo(const std::vector<Face>& faces, const Vec3& point) {
  double least = kInfinity;
  for (const Face& face : faces) least = std::min(least, distanceTo(face, point));
  return least;
}

double windingOf(const std::vector<Face>& faces, const Vec3& point) {
  double sum = 0;
  for (const Face& face : faces) {
    const Vec3 a = normalize(face.a - point);
    const Vec3 b = normalize(face.b - point);
    const Vec3 c = normalize(face.c - point);
    sum += std::atan2(dot(a, cross(b, c)), 1 + dot(a, b) + dot(b, c) + dot(c, a));
  }
  return sum / (2 * std::numbers::pi);
}

double edgesToFaces(const std::vector<Face>& edges, const std::vector<Face>& faces) {
  double least = kInfinity;
  for (const Face& own : edges) {
    for (const auto& ends : {std::pair(own.a, own.b), {own.b, own.c}, {own.c, own.a}}) {
      const Vec3 from = ends.first;
      const Vec3 along = ends.second - from;
      for (const Face& face : faces) {
        if (const auto hit = solve(face, from, along); hit && hit->z >= 0 && hit->z <= 1) return 0;
        if (distanceTo(face, from + along / 2.0) - length(along) / 2 >= least) continue;
        least = std::min(least, -greatest(1, [&](double t) { return -distanceTo(face, from + t * along); }));
      }
    }
  }
  return least;
}

double convexReach(const std::vector<Face>& surface, const std::vector<Face>& solid) {
  std::vector<std::pair<Vec3, double>> planes;
  planes.reserve(solid.size());
  for (const Face& face : solid) planes.emplace_back(normalize(face.normal()), dot(normalize(face.normal()), face.a));
  const auto depthAt = [&](const Vec3& point) {
    double least = kInfinity;
    for (const auto& [normal, level] : planes) least = std::min(least, level - dot(normal, point));
    return least;
  };
  double deepest = -kInfinity;
  for (const Face& face : surface) {
    const auto bestAcross = [&](double u) { return greatest(1 - u, [&](double v) { return depthAt(face.at(u, v)); }); };
    deepest = std::max(deepest, greatest(1, bestAcross));
  }
  return deepest;
}

double sampledReach(const std::vector<Face>& surface, const std::vector<Face>& solid, double spacing) {
  double deepest = 0;
  for (const Face& face : surface) {
    const int steps = 1 + static_cast<int>(std::max(distance(face.a, face.b), distance(face.a, face.c)) / spacing);
    for (int i = 0; i <= steps; ++i) {
      for (int j = 0; i + j <= steps; ++j) {
        const Vec3 point = face.at(1.0 * i / steps, 1.0 * j / steps);
        const double depth = distanceTo(solid, point);
        if (depth > deepest + 1e-9 && std::abs(windingOf(solid, point)) > 0.51) deepest = depth;
      }
    }
  }
  return deepest;
}

}  // namespace

double distanceToSurface(const Mesh& mesh, const Vec3& point) { return distanceTo(facesOf(mesh), point); }

double windingNumber(const Mesh& mesh, const Vec3& point) { return windingOf(facesOf(mesh), point); }

double surfaceGap(const Mesh& a, const Mesh& b) {
  return std::min(edgesToFaces(facesOf(a), facesOf(b)), edgesToFaces(facesOf(b), facesOf(a)));
}

double convexDepth(const Mesh& a, const Mesh& b) {
  return std::max(convexReach(facesOf(a), facesOf(b)), convexReach(facesOf(b), facesOf(a)));
}

double sampledDepth(const Mesh& a, const Mesh& b, double spacing) {
  return std::max(sampledReach(facesOf(a), facesOf(b), spacing), sampledReach(facesOf(b), facesOf(a), spacing));
}

double rayDistance(const Mesh& mesh, const Vec3& origin, const Vec3& direction) {
  double least = kInfinity;
  for (const Face& face : facesOf(mesh)) {
    if (const auto hit = solve(face, origin, direction); hit && hit->z >= 0) least = std::min(least, hit->z);
  }
  return least;
}

}  // namespace clashpoint::oracle
