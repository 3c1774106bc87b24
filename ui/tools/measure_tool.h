#pragma once

#include "ui/tools/pointing_tool.h"

namespace clashpoint {

/// Two clicks make a measurement, which follows its parts when they move.
class MeasureTool : public PointingTool {
  Q_OBJECT

 public:
  enum class Mode : std::uint8_t { PointToPoint, PointToFace, PartToPart };

  struct Measurement {
    Mode mode;
    /// What was clicked, in the coordinates of each part's mesh.
    std::array<Snap, 2> clicked;
    Vec3 from{};
    Vec3 to{};
  };

  explicit MeasureTool(View& view);

  void setMode(Mode mode);
  const std::vector<Measurement>& measurements() const { return measurements_; }
  void remove(std::span<const std::size_t> sorted);

  bool click(const Mouse& mouse) override;
  bool cancel() override { return std::exchange(first_, std::nullopt).has_value(); }
  void paint(Sketch& sketch) override;
  QString hint() const override;
  Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

  /// They stay on the screen whichever tool is in use.
  void paintMeasurements(Sketch& sketch) const;

 signals:
  void changed();

 protected:
  bool snaps() const override;

 private:
  Snap onMesh(Snap snap) const;
  Measurement measure(Mode mode, const std::array<Snap, 2>& clicked) const;
  void paint(Sketch& sketch, const Measurement& measurement, bool withDeltas) const;
  void followMoves(const std::vector<PartId>& parts);
  void followScene(const Scene& earlier);

  Mode mode_ = Mode::PointToPoint;
  std::optional<Snap> first_;
  std::vector<Measurement> measurements_;
};

}  // namespace clashpoint
