#include "ui/document/picked_points.h"

#include "ui/document/undo_step.h"

namespace clashpoint {

PickedPoints::PickedPoints(const Stage& stage, QUndoStack& undoStack) : stage_(stage), undoStack_(undoStack) {
  connect(&stage, &Stage::renumbered, this, [this] { points_.clear(); });
  connect(&stage, &Stage::partsMoved, this, [this](const std::vector<PartId>& parts) {
    const auto moved = [&](const SurfacePoint& point) { return std::ranges::binary_search(parts, point.part); };
    if (std::ranges::any_of(points_, moved)) emit changed();
  });
}

SurfacePoint PickedPoints::at(std::size_t index) const {
  return placed(points_.at(index), stage_.scene().moveOf(points_.at(index).part));
}

void PickedPoints::add(SurfacePoint point) {
  for (std::size_t number = size() + 1; point.name.empty(); ++number) {
    const std::string name = tr("Point %1").arg(number).toStdString();
    if (std::ranges::count(points_, name, &SurfacePoint::name) == 0) point.name = name;
  }
  std::vector<SurfacePoint> points = points_;
  points.push_back(placed(point, inverse(stage_.scene().moveOf(point.part))));
  edit(std::move(points), tr("Pick point"));
}

void PickedPoints::rename(std::size_t index, const std::string& name) {
  std::vector<SurfacePoint> points = points_;
  points.at(index).name = name;
  edit(std::move(points), tr("Rename point"));
}

void PickedPoints::remove(std::span<const std::size_t> indices) {
  std::vector<SurfacePoint> points;
  for (std::size_t index = 0; index < size(); ++index) {
    if (std::ranges::count(indices, index) == 0) points.push_back(points_[index]);
  }
  edit(std::move(points), tr("Remove points"));
}

void PickedPoints::load(std::vector<SurfacePoint> unmoved) {
  points_ = std::move(unmoved);
  emit changed();
}

void PickedPoints::edit(std::vector<SurfacePoint> points, const QString& text) {
  if (points == points_) return;
  const auto becoming = [this](std::vector<SurfacePoint> list) {
    return [this, list = std::move(list)] {
      load(list);
      emit edited();
    };
  };
  pushUndoStep(undoStack_, text, becoming(std::move(points)), becoming(points_));
}

}  // namespace clashpoint
