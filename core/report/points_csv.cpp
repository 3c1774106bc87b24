#include "core/report/points_csv.h"

#include "core/base/atomic_file.h"
#include "core/report/csv.h"
#include "core/review/picked_points.h"

namespace clashpoint {

void writePointsCsv(const Plan& plan, const Scene& scene, std::span<const PickedPoint> points,
                    const std::filesystem::path& path) {
  std::string text(kByteOrderMark);
  appendCsvLine(
      text, {"Name", "X (m)", "Y (m)", "Z (m)", "Normal X", "Normal Y", "Normal Z", "Model", "Part id", "Part name"});
  for (const PickedPoint& point : points) {
    const PlacedPoint placed = placePoint(plan, scene, point);
    Cells cells{point.name};
    addCoordinates(cells, placed.point);
    addCoordinates(cells, placed.normal);
    cells.emplace_back(placed.part ? scene.modelOf(*placed.part).name : point.part.model);
    cells.emplace_back(point.part.id);
    cells.emplace_back(placed.part ? scene.nodeOf(*placed.part).name : "");
    appendCsvLine(text, cells);
  }
  writeAtomically(path, text);
}

}  // namespace clashpoint
