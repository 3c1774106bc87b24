#include "tests/core/random_shapes.h"

#include <cstdlib>

namespace clashpoint::shapes {

Mesh surfaceOf(const Cells& cells) {
  Mesh mesh;
  for (const auto& cell : cells) {
    for (int side = 0; side < 6; ++side) {
      const int axis = side / 2;
      auto beside = cell;
      beside[axis] += side % 2 == 0 ? -1 : 1;
      if (cells.contains(beside)) continue;
      const Vec3 corner = Vec3(cell[0], cell[1], cell[2]) + Mat3(1)[axis] * (side % 2 * 1.0);
      const Vec3 u = Mat3(1)[(axis + 1) % 3];
      const Vec3 v = Mat3(1)[(axis + 2) % 3];
      const Mesh face = quad(corner, corner + u, corner + u + v, corner + v);
      mesh = joined(std::move(mesh), side % 2 == 0 ? insideOut(face) : face);
    }
  }
  return mesh;
}

Mesh cracked(const Mesh& mesh, double width) {
  Random random(7);
  Mesh loose = joined({}, mesh);
  for (Vec3& vertex : loose.vertices) vertex += random.within(width / 2);
  return loose;
}

Mesh Random::convex() {
  const double width = between(0.05, 1);
  const double height = between(0.02, 0.8);
  Mesh mesh =
      prism(below(2) == 0 ? rectangle(width, between(0.05, 1)) : circle(width / 2, 3 + below(8)), -height, height);
  const double taper = below(3) == 0 ? between(0.1, 0.9) : 1;
  for (Vec3& vertex : mesh.vertices) {
    if (vertex.z > 0) vertex *= Vec3(taper, taper, 1);
  }
  return mesh;
}

Mesh Random::hollowOrKnobbly() {
  if (below(2) == 0) {
    const int sides = 3 + below(5);
    const double radius = between(0.2, 0.5);
    return tube(circle(radius, sides), circle(radius * between(0.2, 0.9), sides), -0.3, 0.3);
  }
  Mesh mesh = surfaceOf(cells(3 + below(4), 3));
  const Vec3 scale = within(0.1) + 0.25;
  for (Vec3& vertex : mesh.vertices) vertex = (vertex - 1.5) * scale;
  return mesh;
}

Cells Random::cells(int count, int size) {
  std::array<int, 3> at{below(size), below(size), below(size)};
  Cells cells{at};
  while (std::ssize(cells) < count) {
    int& coordinate = at[below(3)];
    coordinate = std::clamp(coordinate + 2 * below(2) - 1, 0, size - 1);
    cells.insert(at);
  }
  return cells;
}

int caseCount(int usual) {
  const char* effort = std::getenv("CLASHPOINT_TEST_EFFORT");
  return effort == nullptr ? usual : usual * std::stoi(effort);
}

}  // namespace clashpoint::shapes
