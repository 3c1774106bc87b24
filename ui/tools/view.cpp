#include "ui/tools/view.h"

#include "core/pick/clash_view.h"

namespace clashpoint {

View::View(Document& shown) : document(shown), looks(shown) {
  flight_.setDuration(260);
  flight_.setStartValue(0.0);
  flight_.setEndValue(1.0);
  flight_.setEasingCurve(QEasingCurve::InOutSine);
  connect(&flight_, &QVariantAnimation::valueChanged, this,
          [this](const QVariant& share) { place(between(departure_, arrival_, share.toDouble())); });

  connect(&document.stage, &Stage::renumbered, this, [this] { snapper.forget(); });
  connect(&document.stage, &Stage::replaced, this, &View::followScene);
  connect(&document.stage, &Stage::partsMoved, this, [this](const std::vector<PartId>& parts) {
    showingAll_ = false;
    camera_.world.add(boundsOf(index(), parts));
  });
  connect(&document.selection, &Selection::frameRequested, this, &View::frameSelectedParts);
  connect(&document.focus, &ClashFocus::chosen, this, &View::frameClash);
  connect(&document.focus, &ClashFocus::changed, this, [this] {
    if (document.focus.empty()) clashBounds_ = {};
  });
  connect(&document.appearance, &Appearance::unitChanged, this, &View::sketchChanged);
  followScene();
}

QString View::nameOf(PartId part) const { return QString::fromStdString(scene().nodeOf(part).name).simplified(); }

void View::place(ViewCamera camera) {
  camera.size = camera_.size;
  camera.world = camera_.world;
  camera.orthographic = camera_.orthographic;
  if (std::exchange(camera_, camera) != camera) emit cameraChanged();
}

void View::setCamera(const ViewCamera& camera) {
  flight_.stop();
  showingAll_ = false;
  place(camera);
}

void View::flyTo(const ViewCamera& camera) {
  setCamera(camera_);
  departure_ = camera_;
  arrival_ = camera;
  flight_.start();
}

void View::resize(const Pixel& size) {
  camera_.size = max(size, 1.0);
  if (showingAll_ && !flying()) fitShown(camera_);
  emit cameraChanged();
}

void View::setOrthographic(bool on) {
  // What is in the middle of the view keeps its size.
  if (!flying() && !showingAll_) camera_.zoom(anchorAt(camera_.size / 2.0), 1);
  camera_.orthographic = on;
  if (showingAll_) fitShown(camera_);
  emit cameraChanged();
}

void View::followScene() {
  const Box before = std::exchange(camera_.world, index().bounds());
  // A scene that has nothing in common with the last one, or is in another unit, needs a fresh look.
  const auto [smaller, larger] = std::minmax({length(before.size()), length(camera_.world.size())});
  if (!meet(before, camera_.world) || larger > 8 * smaller) {
    showingAll_ = true;
    setSection({});
  }
  if (showingAll_) flight_.stop();
  resize(camera_.size);
}

void View::frame(const Box& box) {
  ViewCamera camera = flying() ? arrival_ : camera_;
  camera.fit(box);
  flyTo(camera);
}

void View::frameAll() {
  if (section_.isBox()) return frame(section_.frame * section_.extent);
  ViewCamera camera = flying() ? arrival_ : camera_;
  fitShown(camera);
  flyTo(camera);
}

void View::fitShown(ViewCamera& camera) const {
  camera.fit(index(), [this](PartId part) { return !document.visibility.isHidden(part); });
}

void View::frameSelection() {
  if (!document.focus.empty()) return frame(clashBounds_);
  frameSelectedParts();
}

void View::frameSelectedParts() {
  const Box box = boundsOf(index(), document.selection.parts());
  if (box.empty()) return frameAll();
  frame(box.grown(length(box.size()) / 10));
}

void View::turnTo(const Vec3& direction) {
  ViewCamera camera = flying() ? arrival_ : camera_;
  camera.lookAlong(direction);
  // A view of the whole stays one, whatever shape the scene has from the new side.
  ViewCamera whole = camera_;
  fitShown(whole);
  if (camera_.distance > 0.8 * whole.distance) fitShown(camera);
  flyTo(camera);
}

void View::frameClash() {
  const std::vector<Clash>& clashes = document.focus.clashes();
  if (clashes.empty()) return;
  // A section box goes along from clash to clash; any other section gives way if it would hide the clash.
  clashBounds_ = surroundingsOf(index(), clashes);
  if (section_.isBox()) setSection(Section::boxAround(clashBounds_));
  const Box worst = Box{clashes.front().point, clashes.front().point};
  if (containment(section_.kept(), worst) == Containment::Outside) setSection({});

  ViewCamera camera = flying() ? arrival_ : camera_;
  if (clashes.size() == 1) camera.lookAlong(clearestSight(index(), clashes.front(), clashBounds_, camera.forward()));
  camera.fit(clashBounds_);
  flyTo(camera);
}

void View::setSection(const Section& section) {
  if (std::exchange(section_, section) != section) emit sectionChanged();
}

Box View::shownBounds() const {
  Box box;
  for (PartId part = 0; part < scene().partCount(); ++part) {
    if (!document.visibility.isHidden(part)) box.add(index().bounds(part));
  }
  return box;
}

Sight View::sight() const {
  return {index(), camera_, section_.kept(),
          [this](PartId part) { return looks.styleOf(part).body == PartStyle::Body::Solid; }};
}

double View::roundStepAt(const Vec3& point) const {
  const double pixel = std::max(camera_.pixelAt(point), 0.001_mm);
  const Unit unit = document.appearance.unit();
  if (unit != Unit::Inch && unit != Unit::Foot) return std::pow(10.0, std::floor(std::log10(pixel)));
  return metresPer(Unit::Inch) * std::exp2(std::floor(std::log2(pixel / metresPer(Unit::Inch))));
}

Vec3 View::anchorAt(const Pixel& pixel) const {
  const std::optional<Hit> hit = sight().hitAt(pixel);
  return hit ? hit->point : camera_.pointAt(pixel, camera_.distance);
}

}  // namespace clashpoint
