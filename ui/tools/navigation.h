#pragma once

#include "ui/tools/tool.h"

namespace clashpoint {

/// Orbits and pans with any drag that no other tool wants.
class Navigation : public Tool {
  Q_OBJECT

 public:
  using Tool::Tool;

  bool start(const Mouse& mouse) override;
  void drag(const Mouse& mouse) override;
  void finish() override { anchor_.reset(); }
  void abort() override;
  void paint(Sketch& sketch) override;
  QString hint() const override;
  Qt::CursorShape cursor() const override { return Qt::ClosedHandCursor; }

  /// Positive notches go in.
  void zoom(const Pixel& at, double notches);

 private:
  ViewCamera before_;
  std::optional<Vec3> anchor_;
  Pixel last_{};
  bool pans_ = false;
};

}  // namespace clashpoint
