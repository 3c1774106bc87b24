#pragma once

#include "ui/tools/tool.h"

namespace clashpoint {

/// A tool that outlines the part under the mouse, and shows where a click would land.
class PointingTool : public Tool {
  Q_OBJECT

 public:
  explicit PointingTool(View& view);

  bool hover(const Mouse& mouse) override;
  void leave() override { hovered_.reset(); }
  void paint(Sketch& sketch) override;

 protected:
  /// Whether corners, midpoints and edges draw the point to them. Shift turns that off.
  virtual bool snaps() const { return true; }
  /// Whether the part under the cursor wins over a corner or edge of its neighbour.
  virtual bool staysOnPart() const { return false; }
  std::optional<Snap> snapAt(const Mouse& mouse) const;
  const std::optional<Snap>& hovered() const { return hovered_; }
  /// "Corner of Beam 3 · ", to go before a hint; empty over nothing.
  QString hoveredText() const;
  void outline(Sketch& sketch, PartId part, const QPen& pen) const;

 private:
  std::optional<Snap> hovered_;
  /// They hold until something moves.
  mutable std::map<PartId, std::vector<Sketch::Line>> outlines_;
};

/// Adds the clicked points to the document's list.
class PointTool : public PointingTool {
  Q_OBJECT

 public:
  using PointingTool::PointingTool;

  bool click(const Mouse& mouse) override;
  QString hint() const override;
  Qt::CursorShape cursor() const override { return Qt::CrossCursor; }
};

}  // namespace clashpoint
