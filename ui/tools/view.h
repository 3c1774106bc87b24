#pragma once

#include <QVariantAnimation>

#include "core/pick/snap.h"
#include "ui/tools/looks.h"

namespace clashpoint {

/// What the tools work on: the document, as seen through a camera and a section.
class View : public QObject {
  Q_OBJECT

 public:
  explicit View(Document& shown);

  Document& document;
  Looks looks;
  Snapper snapper;

  const SceneIndex& index() const { return document.stage.index(); }
  const Scene& scene() const { return document.stage.scene(); }
  const ThemeColours& colours() const { return document.appearance.colours(); }
  QString nameOf(PartId part) const;

  const ViewCamera& camera() const { return camera_; }
  /// At once, ending any flight.
  void setCamera(const ViewCamera& camera);
  void flyTo(const ViewCamera& camera);
  bool flying() const { return flight_.state() == QAbstractAnimation::Running; }
  void resize(const Pixel& size);
  void setOrthographic(bool on);

  void frame(const Box& box);
  void frameAll();
  /// Frames the chosen clash, else the selection, else everything.
  void frameSelection();
  void frameSelectedParts();
  /// Turns to look along `direction` at what is in the middle of the view.
  void turnTo(const Vec3& direction);

  const Section& section() const { return section_; }
  void setSection(const Section& section);

  /// The box of the parts that are not hidden.
  Box shownBounds() const;
  /// The chosen clash with enough of its parts around it to be understood; empty if there is none.
  const Box& clashBounds() const { return clashBounds_; }

  /// Ghosts cannot be hit.
  Sight sight() const;
  /// What is under the pixel, else a point at the depth of the target: something to orbit about or to zoom to.
  Vec3 anchorAt(const Pixel& pixel) const;
  /// A round length under a pixel there, so that a free drag gives 120 mm rather than 119.873 mm.
  double roundStepAt(const Vec3& point) const;

 signals:
  void cameraChanged();
  void sectionChanged();
  /// Something that is drawn over the picture, or the hint, has changed.
  void sketchChanged();

 private:
  void place(ViewCamera camera);
  void fitShown(ViewCamera& camera) const;
  void followScene();
  void frameClash();

  ViewCamera camera_;
  ViewCamera departure_;
  ViewCamera arrival_;
  QVariantAnimation flight_;
  /// Until the user moves the camera, it keeps everything in sight as models arrive and the window changes size.
  bool showingAll_ = true;
  Section section_;
  Box clashBounds_;
};

}  // namespace clashpoint
