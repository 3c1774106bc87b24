#include "ui/tools/navigation.h"

namespace clashpoint {

bool Navigation::start(const Mouse& mouse) {
  before_ = view_.camera();
  last_ = mouse.at;
  pans_ = mouse.button != Qt::LeftButton && !mouse.holds(Qt::ShiftModifier);
  // Beside the model there is nothing to orbit about, so the middle of the view serves.
  const bool beside = !pans_ && !view_.sight().hitAt(mouse.at);
  anchor_ = beside ? before_.target : view_.anchorAt(mouse.at);
  return true;
}

void Navigation::drag(const Mouse& mouse) {
  constexpr double kRadiansPerPixel = 0.006;
  const Pixel swing = (std::exchange(last_, mouse.at) - mouse.at) * kRadiansPerPixel;
  ViewCamera camera = view_.camera();
  if (pans_) {
    camera.pan(*anchor_, mouse.at);
  } else {
    camera.orbit(*anchor_, swing.x, swing.y);
  }
  view_.setCamera(camera);
}

void Navigation::abort() {
  finish();
  view_.setCamera(before_);
}

void Navigation::zoom(const Pixel& at, double notches) {
  ViewCamera camera = view_.camera();
  camera.zoom(view_.anchorAt(at), std::pow(0.82, notches));
  view_.setCamera(camera);
}

void Navigation::paint(Sketch& sketch) {
  if (anchor_ && !pans_) sketch.dot(*anchor_, sketch.colours.accent);
}

QString Navigation::hint() const { return pans_ ? tr("Panning · Esc: go back") : tr("Orbiting · Esc: go back"); }

}  // namespace clashpoint
