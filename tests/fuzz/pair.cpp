// The pair test, on meshes whose corners lie on a coarse grid or a hair off it, so that most triangles are
// degenerate, coplanar or slivers.

#include <fuzzer/FuzzedDataProvider.h>

#include <random>

#include "core/clash/detect.h"
#include "core/clash/freeing_move.h"
#include "core/clash/measures.h"
#include "core/load/files.h"
#include "tests/fuzz/target.h"
#include "tests/support/shapes.h"

namespace clashpoint::fuzz {
namespace {

Vec3 cornerFrom(FuzzedDataProvider& data, double step) {
  constexpr std::array kHairs = {0.0,   0.0,    0.0,  0.0,   0.0,  0.0,  0.0,  0.0,
                                 1e-15, -1e-12, 1e-9, -1e-7, 1e-6, 5e-5, 1e-3, -1e-3};
  Vec3 corner{};
  for (int axis = 0; axis < 3; ++axis) {
    const auto byte = data.ConsumeIntegral<std::uint8_t>();
    corner[axis] = step * (byte % 4) + kHairs[byte / 16];
  }
  return corner;
}

Mesh meshFrom(FuzzedDataProvider& data, double step) {
  Mesh mesh;
  for (int count = data.ConsumeIntegralInRange(1, 6); count > 0; --count) {
    const int shape = data.ConsumeIntegralInRange(0, 5);
    Mesh piece{
        .vertices = {cornerFrom(data, step), cornerFrom(data, step), cornerFrom(data, step), cornerFrom(data, step)}};
    if (shape == 0) piece.segments = {{0, 1}};
    if (shape == 1) piece.triangles = {{0, 1, 2}};
    if (shape >= 2) piece.triangles = {{0, 1, 2}, {0, 3, 1}, {1, 3, 2}, {0, 2, 3}};
    if (shape >= 4) piece = shapes::box(piece.vertices[0], piece.vertices[1]);
    if (shape % 2 == 1 && shape > 1) piece.triangles.pop_back();
    mesh = shapes::joined(std::move(mesh), piece);
  }
  return mesh;
}

void judgePair(std::string_view bytes) {
  FuzzedDataProvider data(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
  const double step = data.PickValueInArray({1.0, 0.002, 0.1, 30.0});
  const Query query{.tolerance = data.PickValueInArray({1_mm, 0.05_mm, 0.0, 50_mm}),
                    .clearance = data.PickValueInArray({0.0, 0.5})};
  const Placement turn = Placement::turn(normalize(Vec3(1, 2, 3)), data.PickValueInArray({0.0, 1e-9, 0.7}));
  const bool findMove = data.ConsumeIntegralInRange(0, 15) == 15;
  const Scene scene =
      shapes::sceneOf({shapes::placed(meshFrom(data, step), turn), shapes::placed(meshFrom(data, step), turn)});
  if (scene.meshOf(0).empty() || scene.meshOf(1).empty()) return;

  const SceneIndex index(scene);
  for (const Clash& row : detect(index, {&query, 1})) {
    require(row.depth >= 0 && row.gap >= 0 && std::isfinite(row.depth + row.gap + length(row.point + row.opposite)),
            "measures are numbers");
    if (!interferes(row.kind)) continue;
    require(!detect(index, std::array{Query{.tolerance = query.tolerance, .contactOnly = true}}).empty(),
            "an interference is a contact");
    intersectionCurves(index, row.a, row.b);
    overlapBounds(index, row);
    if (findMove) freeingMove(index, {&query, 1}, row);
  }
}

}  // namespace

std::vector<Target> pairTargets() {
  std::mt19937 random(1);
  std::vector<std::string> seeds(16, std::string(170, '\0'));
  for (std::string& seed : seeds) std::ranges::generate(seed, [&] { return static_cast<char>(random()); });
  // It runs past the fuzzer's time limit if the border of its 90 m hole is followed down to the tolerance.
  seeds.push_back(readFile(CLASHPOINT_SOURCE_DIR "/tests/fuzz/wide-hole.seed"));
  return {{"pair", judgePair, seeds}};
}

}  // namespace clashpoint::fuzz
