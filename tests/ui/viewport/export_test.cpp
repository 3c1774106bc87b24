#include <gtest/gtest.h>

#include <QFileDialog>
#include <QTemporaryDir>
#include <QTimer>

#include "core/base/error.h"
#include "core/load/load.h"
#include "core/report/gltf_export.h"
#include "tests/ui/viewport/desk.h"

namespace clashpoint {
namespace {

class Exporting : public Desk {
 protected:
  /// Triggers the action, gives its dialog a name without an extension, and returns what is in the file.
  QByteArray saved(const char* action, const char* extension) {
    const QTemporaryDir folder;
    QTimer::singleShot(0, &window, [&] {
      auto* dialog = window.findChild<QFileDialog*>();
      dialog->findChild<QLineEdit*>("fileNameEdit")->setText(folder.filePath("导出 1"));
      static_cast<QDialog*>(dialog)->accept();
    });
    trigger(action);
    QFile file(folder.filePath("导出 1") + extension);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
  }
};

TEST_F(Exporting, PointsTheImageAndTheSceneReachTheirFiles) {
  show({shapes::box(Vec3(0), Vec3(1))});
  document.points.add({"Inlet", 0, {0.25, 0, 0.5}, {0, -1, 0}});
  document.moves.apply({0}, Placement::shift({0, 0, 0.125}));
  const QList<QByteArray> cells = saved("export.points", ".csv").split('\n').value(1).split(',');
  EXPECT_EQ(cells.value(0), "Inlet");
  EXPECT_EQ(cells.value(3).toDouble(), 0.625);
  EXPECT_EQ(QImage::fromData(saved("export.image", ".png")).size(), picture().size());
  EXPECT_TRUE(saved("export.gltf", ".glb").startsWith("glTF"));
}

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
