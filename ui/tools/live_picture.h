#pragma once

#include <QOpenGLWidget>
#include <QTimer>

#include "ui/common/task.h"
#include "ui/tools/view.h"
#include "ui/viewport/renderer.h"

namespace clashpoint {

/// Keeps a widget's picture in step with the view: a draft at once while things move, and the final picture once they
/// rest. Nothing is drawn while nothing changes.
class LivePicture : public QObject {
  Q_OBJECT

 public:
  LivePicture(const View& view, QOpenGLWidget& widget);
  ~LivePicture() override;

  /// For initializeGL() and paintGL().
  void attach();
  void paint();

  bool settled() const { return phase_ == Phase::Shown && !preparation_.running(); }
  /// Completes the final picture now, however long that takes.
  QImage grab();

 private:
  enum class Phase : std::uint8_t { DraftDue, Waiting, Refining, FinalDue, Shown };

  Shot shot() const;
  void detach();
  void prepareModels();
  void showModels();
  void redraw();
  void restyle();
  void refine();

  const View& view_;
  QOpenGLWidget& widget_;
  Renderer renderer_;
  bool attached_ = false;
  Phase phase_ = Phase::DraftDue;
  /// What the widget's framebuffer was when it was last painted. A new one starts empty.
  std::pair<unsigned, QSize> painted_;
  QTimer timer_;
  std::vector<std::shared_ptr<const DisplayModel>> prepared_;
  Task preparation_;
};

}  // namespace clashpoint
