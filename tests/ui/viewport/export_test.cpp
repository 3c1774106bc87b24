#include <gtest/gtest.h>

#include <QTemporaryDir>

#include "core/base/error.h"
#include "core/load/load.h"
#include "core/report/gltf_export.h"
#include "tests/ui/viewport/desk.h"

namespace clashpoint {
namespace {

TEST(GltfExport, TheMovedSceneReadsBackAsItStands) {
  const Vec3 survey(5'400'000, 700'000, 30);
  auto model = std::make_shared<Model>();
  Mesh duct = shapes::box(Vec3(0), {3, 0.5, 0.25});
  duct.colours = {{0, {200, 40, 10}}};
  model->addPart("风管 \"1\"", duct, Placement::shift(survey));
  model->addPart("Cable", shapes::line(Vec3(0), {0, 2, 1}), Placement::shift(survey));
  model->nodes[1].parent = 0;
  Scene scene({model});
  scene.move(std::array{PartMove{0, Placement::shift({0, 0, 12.5_mm}) * Placement::turn({0, 0, 1}, 0.4, survey)}});

  const QTemporaryDir folder;
  const std::filesystem::path path = folder.filePath("moved.glb").toStdU16String();
  exportGltf(scene, path);
  const SceneIndex written(scene);
  const SceneIndex read(Scene({loadModel({path}, {.useCache = false})}));
  ASSERT_EQ(read.scene().partCount(), 2);
  for (const PartId part : {0, 1}) {
    EXPECT_EQ(read.scene().nodeOf(part).name, scene.nodeOf(part).name);
    EXPECT_TRUE(isNear(read.bounds(part).low, written.bounds(part).low, 0.001_mm));
    EXPECT_TRUE(isNear(read.bounds(part).high, written.bounds(part).high, 0.001_mm));
  }
  EXPECT_EQ(read.scene().part(0).colour.value_or(read.scene().meshOf(0).colourOf(0)), duct.colourOf(0));

  EXPECT_THROW(exportGltf(read.scene(), path), Error);
}

}  // namespace
}  // namespace clashpoint
