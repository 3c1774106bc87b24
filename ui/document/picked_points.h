#pragma once

#include "core/scene/surface_point.h"
#include "ui/document/stage.h"

class QUndoStack;

namespace clashpoint {

/// The points that the user has picked. They follow their parts, are saved with the project, and each edit can be
/// undone. The points of a model that is not loaded stay in the project but are not among these.
class PickedPoints : public QObject {
  Q_OBJECT

 public:
  PickedPoints(const Stage& stage, QUndoStack& undoStack);

  std::size_t size() const { return points_.size(); }
  /// Where it is now.
  SurfacePoint at(std::size_t index) const;

  /// Takes it where it is now, and names it "Point 3" if it has no name.
  void add(SurfacePoint point);
  void rename(std::size_t index, const std::string& name);
  void remove(std::span<const std::size_t> indices);

  /// For the document's own use: the points as they would be if no part had been moved.
  const std::vector<SurfacePoint>& unmoved() const { return points_; }
  void load(std::vector<SurfacePoint> unmoved);

 signals:
  /// Also when a part moves under a point.
  void changed();
  /// The user has changed the list.
  void edited();

 private:
  void edit(std::vector<SurfacePoint> points, const QString& text);

  const Stage& stage_;
  QUndoStack& undoStack_;
  std::vector<SurfacePoint> points_;
};

}  // namespace clashpoint
