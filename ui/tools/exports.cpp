#include "ui/tools/exports.h"

#include <QBuffer>
#include <QFileDialog>
#include <QMessageBox>

#include "core/base/atomic_file.h"
#include "core/base/error.h"
#include "core/report/gltf_export.h"
#include "core/report/points_csv.h"
#include "core/review/picked_points.h"
#include "ui/panels/wait_for.h"

namespace clashpoint {
namespace {

using Path = std::filesystem::path;

void askAndWrite(QWidget& parent, const QString& title, const QString& filter, const QString& name,
                 const std::function<void(const Path&)>& write) {
  QFileDialog dialog(&parent, title, name, filter);
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix(QFileInfo(name).suffix());
  if (dialog.exec() != QDialog::Accepted) return;
  try {
    write(dialog.selectedFiles().front().toStdU16String());
  } catch (const Error& error) {
    QMessageBox box(QMessageBox::Warning, title, QString::fromUtf8(error.what()), QMessageBox::Ok, &parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
  }
}

}  // namespace

QImage imageOf(Workbench& workbench) {
  QImage image = workbench.picture.grab();
  QPainter painter(&image);
  workbench.sketch(painter, false);
  painter.end();
  return image;
}

void askAndSaveImage(Workbench& workbench, QWidget& parent) {
  askAndWrite(parent, Workbench::tr("Save View as Image"), Workbench::tr("PNG image (*.png)"),
              Workbench::tr("view.png"), [&](const Path& path) {
                QBuffer bytes;
                imageOf(workbench).save(&bytes, "PNG");
                writeAtomically(path, {bytes.data().data(), static_cast<std::size_t>(bytes.size())});
              });
}

void askAndExportPoints(const Document& document, QWidget& parent) {
  askAndWrite(parent, Workbench::tr("Export Points"), Workbench::tr("CSV (*.csv)"), Workbench::tr("points.csv"),
              [&](const Path& path) {
                const Scene& scene = document.stage.scene();
                Project project{.tests = {}, .rules = {}};
                for (const auto& model : scene.models())
                  project.models.push_back({.key = model->name, .loaded = model});
                const Plan plan(project);
                for (std::size_t i = 0; i < document.points.size(); ++i) {
                  const auto [name, part, point, normal] = document.points.at(i);
                  project.points.push_back(makePickedPoint(plan, scene, name, part, point, normal));
                }
                writePointsCsv(plan, scene, project.points, path);
              });
}

void askAndExportScene(const Document& document, QWidget& parent) {
  const QString title = Workbench::tr("Export Moved Scene");
  askAndWrite(parent, title, Workbench::tr("Binary glTF (*.glb)"), Workbench::tr("moved.glb"), [&](const Path& path) {
    waitFor(&parent, title, [&, index = document.stage.snapshot()] { exportGltf(index->scene(), path); });
  });
}

}  // namespace clashpoint
