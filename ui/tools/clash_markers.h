#pragma once

#include <QTimer>

#include "ui/tools/tool.h"

namespace clashpoint {

/// A marker on each listed clash. Those that crowd each other on the screen become one, with their count.
class ClashMarkers : public Tool {
  Q_OBJECT

 public:
  explicit ClashMarkers(View& view);

  void setShown(bool shown);

  bool hover(const Mouse& mouse) override;
  void leave() override { lit_ = nullptr; }
  bool click(const Mouse& mouse) override;
  void paint(Sketch& sketch) override;
  QString hint() const override;
  Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }

 private:
  struct Cluster {
    /// The worst of them, which the marker stands on.
    Clash first;
    Pixel pixel;
    Box bounds;
    std::size_t count = 0;
  };

  bool shown() const { return shown_ && view_.document.focus.empty(); }
  void gather();

  bool shown_ = true;
  std::vector<Cluster> clusters_;
  const Cluster* lit_ = nullptr;
  /// While the camera moves, the clusters keep their members.
  QTimer rest_;
};

}  // namespace clashpoint
