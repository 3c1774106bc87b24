#include "ui/tools/exports.h"

#include <QBuffer>
#include <QMessageBox>

#include "core/base/atomic_file.h"
#include "core/report/gltf_export.h"
#include "core/report/points_csv.h"
#include "ui/common/questions.h"
#include "ui/common/text.h"
#include "ui/common/wait_for.h"

namespace clashpoint {
namespace {

using Path = std::filesystem::path;

void askAndWrite(QWidget& parent, const QString& title, const QString& name, const QString& kind, const QString& suffix,
                 const std::function<void(const Path&)>& write) {
  const QString path = Questions::fileToSave(&parent, title, name, kind, suffix);
  if (path.isEmpty()) return;
  try {
    write(toPath(path));
  } catch (const std::exception& error) {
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
  askAndWrite(parent, Workbench::tr("Save View as Image"), Workbench::tr("view"), Workbench::tr("PNG image"), ".png",
              [&](const Path& path) {
                QBuffer bytes;
                imageOf(workbench).save(&bytes, "PNG");
                writeAtomically(path, {bytes.data().data(), static_cast<std::size_t>(bytes.size())});
              });
}

void askAndExportPoints(const Document& document, QWidget& parent) {
  askAndWrite(parent, Workbench::tr("Export Points"), Workbench::tr("points"), Workbench::tr("CSV"), ".csv",
              [&](const Path& path) {
                std::vector<SurfacePoint> points(document.points.size());
                for (std::size_t i = 0; i < points.size(); ++i) points[i] = document.points.at(i);
                writePointsCsv(document.stage.scene(), points, path);
              });
}

void askAndExportScene(const Document& document, QWidget& parent) {
  const QString title = Workbench::tr("Export Moved Scene");
  askAndWrite(parent, title, Workbench::tr("moved"), Workbench::tr("Binary glTF"), ".glb", [&](const Path& path) {
    waitFor(&parent, title, [&, index = document.stage.snapshot()] { exportGltf(index->scene(), path); });
  });
}

}  // namespace clashpoint
