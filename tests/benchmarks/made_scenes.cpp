#include <random>

#include "tests/benchmarks/benches.h"
#include "tests/support/shapes.h"

namespace clashpoint::bench {

Scene diagonalPipes(int count) {
  using namespace shapes;
  std::mt19937 random(1);
  const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
  const auto inCube = [&](double half) {
    return Vec3{between(-half, half), between(-half, half), between(-half, half)};
  };
  std::vector<Mesh> pipes;
  for (int i = 0; i < count; ++i) {
    const Mesh pipe = prism(circle(between(0.02, 0.15), 24), -10, 10);
    const Vec3 axis = inCube(1);
    const Mesh slanted = turned(pipe, axis, between(0, 360));
    pipes.push_back(moved(slanted, inCube(2 * std::cbrt(count))));
  }
  return sceneOf(pipes);
}

Scene overlappingCopies(const Scene& scene) {
  const Mesh& mesh = scene.meshOf(0);
  return shapes::sceneOf({mesh, shapes::moved(shapes::turned(mesh, {1, 2, 3}, 50), {bounds(mesh).size().x / 2, 0, 0})});
}

}  // namespace clashpoint::bench
