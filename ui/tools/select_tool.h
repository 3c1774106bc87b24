#pragma once

#include "ui/tools/pointing_tool.h"

namespace clashpoint {

/// A click selects a part and marks the point. A drag with Shift or Ctrl selects by a rectangle.
class SelectTool : public PointingTool {
  Q_OBJECT

 public:
  explicit SelectTool(View& view);

  bool click(const Mouse& mouse) override;
  bool cancel() override;
  bool start(const Mouse& mouse) override;
  void drag(const Mouse& mouse) override { band_->to = mouse.at; }
  void finish() override;
  void abort() override { band_.reset(); }
  void paint(Sketch& sketch) override;
  QString hint() const override;

  const std::optional<SurfacePoint>& marked() const { return marked_; }
  void mark(std::optional<SurfacePoint> point);

 signals:
  void markChanged();

 protected:
  bool staysOnPart() const override { return true; }

 private:
  struct Band {
    Pixel from;
    Pixel to;
    bool adds;

    /// As in CAD programs: rightwards takes what is wholly inside, leftwards all that it touches.
    bool wholly() const { return to.x >= from.x; }
  };

  std::optional<SurfacePoint> marked_;
  std::optional<Band> band_;
};

}  // namespace clashpoint
