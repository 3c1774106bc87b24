// Stands a tetrahedron on its tip, 50 mm deep in the top of a larger one, and prints the clash.
#include <fmt/core.h>

#include "core/clash/detect.h"

int main() {
  using namespace clashpoint;
  const Mesh base{.vertices = {{0, 0, -4}, {4, -2, 0}, {0, 4, 0}, {-4, -2, 0}},
                  .triangles = {{0, 2, 1}, {0, 3, 2}, {0, 1, 3}, {1, 2, 3}}};
  const Mesh spike{.vertices = {{0, 0, 0}, {1, -1, 1}, {0, 1, 1}, {-1, -1, 1}}, .triangles = base.triangles};
  const auto model = std::make_shared<Model>();
  model->addPart("base", base);
  model->addPart("spike", spike, Placement::shift({0, 0, -50_mm}));

  const Scene scene({model});
  for (const Clash& clash : detect(SceneIndex(scene), std::array{Query{.tolerance = 0.1_mm}})) {
    fmt::print("{} and {}: {}, {:.0f} mm deep\n", scene.nodeOf(clash.a).name, scene.nodeOf(clash.b).name,
               name(clash.kind), clash.depth / 1_mm);
  }
}
