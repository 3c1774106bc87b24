#include "core/report/points_csv.h"

#include "core/base/atomic_file.h"
#include "core/report/csv.h"

namespace clashpoint {

void writePointsCsv(const Scene& scene, std::span<const SurfacePoint> points, const std::filesystem::path& path) {
  std::string text(kByteOrderMark);
  appendCsvLine(
      text, {"Name", "X (m)", "Y (m)", "Z (m)", "Normal X", "Normal Y", "Normal Z", "Model", "Part id", "Part name"});
  for (const SurfacePoint& point : points) {
    Cells cells{point.name};
    addCoordinates(cells, point.point);
    addCoordinates(cells, point.normal);
    const Node& node = scene.nodeOf(point.part);
    cells.insert(cells.end(), {scene.modelOf(point.part).name, node.id, node.name});
    appendCsvLine(text, cells);
  }
  writeAtomically(path, text);
}

}  // namespace clashpoint
