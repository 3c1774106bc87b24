#include "tests/support/shapes.h"

#include <numbers>

namespace clashpoint::shapes {
namespace {

std::uint32_t addVertex(Mesh& mesh, const Vec3& point) {
  mesh.vertices.push_back(point);
  return static_cast<std::uint32_t>(mesh.vertices.size() - 1);
}

void addTriangle(Mesh& mesh, const Vec3& a, const Vec3& b, const Vec3& c) {
  mesh.triangles.push_back({addVertex(mesh, a), addVertex(mesh, b), addVertex(mesh, c)});
}

void addQuad(Mesh& mesh, const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) {
  addTriangle(mesh, a, b, c);
  addTriangle(mesh, a, c, d);
}

void addSegment(Mesh& mesh, const Vec3& from, const Vec3& to) {
  mesh.segments.push_back({addVertex(mesh, from), addVertex(mesh, to)});
}

}  // namespace

Outline circle(double radius, int sides, double phase) {
  Outline outline;
  for (int i = 0; i < sides; ++i) {
    const double angle = phase + 2 * std::numbers::pi * i / sides;
    outline.emplace_back(radius * std::cos(angle), radius * std::sin(angle));
  }
  return outline;
}

Outline rectangle(double width, double height) {
  return {{width / 2, height / 2}, {-width / 2, height / 2}, {-width / 2, -height / 2}, {width / 2, -height / 2}};
}

Mesh quad(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) {
  Mesh mesh;
  addQuad(mesh, a, b, c, d);
  return mesh;
}

Mesh line(const Vec3& from, const Vec3& to) {
  Mesh mesh;
  addSegment(mesh, from, to);
  return mesh;
}

Mesh box(const Vec3& low, const Vec3& high) {
  return prism({{low.x, low.y}, {high.x, low.y}, {high.x, high.y}, {low.x, high.y}}, low.z, high.z);
}

Mesh sleeve(const Outline& outline, double bottom, double top) {
  Mesh mesh;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const glm::dvec2 p = outline[i];
    const glm::dvec2 q = outline[(i + 1) % outline.size()];
    addQuad(mesh, {p, bottom}, {q, bottom}, {q, top}, {p, top});
  }
  return mesh;
}

Mesh prism(const Outline& outline, double bottom, double top) {
  Mesh mesh = sleeve(outline, bottom, top);
  for (std::size_t i = 2; i < outline.size(); ++i) {
    addTriangle(mesh, {outline[0], top}, {outline[i - 1], top}, {outline[i], top});
    addTriangle(mesh, {outline[i], bottom}, {outline[i - 1], bottom}, {outline[0], bottom});
  }
  return mesh;
}

Mesh tube(const Outline& outer, const Outline& inner, double bottom, double top) {
  Mesh mesh = joined(sleeve(outer, bottom, top), insideOut(sleeve(inner, bottom, top)));
  for (std::size_t i = 0; i < outer.size(); ++i) {
    const std::size_t next = (i + 1) % outer.size();
    addQuad(mesh, {outer[i], top}, {outer[next], top}, {inner[next], top}, {inner[i], top});
    addQuad(mesh, {inner[i], bottom}, {inner[next], bottom}, {outer[next], bottom}, {outer[i], bottom});
  }
  return mesh;
}

Mesh joined(Mesh first, const Mesh& second) {
  const auto& at = second.vertices;
  for (const auto& [a, b, c] : second.triangles) addTriangle(first, at[a], at[b], at[c]);
  for (const auto& [a, b] : second.segments) addSegment(first, at[a], at[b]);
  return first;
}

Mesh placed(Mesh mesh, const Placement& placement) {
  for (Vec3& vertex : mesh.vertices) vertex = placement * vertex;
  return mesh;
}

Mesh moved(Mesh mesh, const Vec3& by) { return placed(std::move(mesh), Placement::shift(by)); }

Mesh turned(Mesh mesh, const Vec3& axis, double degrees) {
  return placed(std::move(mesh), Placement::turn(normalize(axis), degrees * std::numbers::pi / 180));
}

Mesh insideOut(Mesh mesh) {
  for (auto& triangle : mesh.triangles) std::swap(triangle[0], triangle[2]);
  return mesh;
}

Mesh subdivided(const Mesh& mesh) {
  const auto& at = mesh.vertices;
  const auto middle = [&](std::uint32_t a, std::uint32_t b) { return (at[a] + at[b]) / 2.0; };
  Mesh finer;
  for (const auto& [a, b, c] : mesh.triangles) {
    addTriangle(finer, at[a], middle(a, b), middle(c, a));
    addTriangle(finer, middle(a, b), at[b], middle(b, c));
    addTriangle(finer, middle(c, a), middle(b, c), at[c]);
    addTriangle(finer, middle(a, b), middle(b, c), middle(c, a));
  }
  for (const auto& [a, b] : mesh.segments) {
    addSegment(finer, at[a], middle(a, b));
    addSegment(finer, middle(a, b), at[b]);
  }
  return finer;
}

Scene sceneOf(const std::vector<Mesh>& meshes) {
  auto model = std::make_shared<Model>();
  model->name = "shapes";
  for (const Mesh& mesh : meshes) model->addPart("part " + std::to_string(model->parts.size()), mesh);
  return Scene({model});
}

}  // namespace clashpoint::shapes
