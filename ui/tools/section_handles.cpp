#include "ui/tools/section_handles.h"

namespace clashpoint {

Vec3 SectionHandles::gripOf(int face) const {
  if (constraint_ && face == lit_) return held_;
  const ViewCamera& camera = view_.camera();
  const Section& section = view_.section();
  const auto onFace = [&](const Vec3& point) {
    const Vec3 inside = section.frame * clamp(inverse(section.frame) * point, section.extent.low, section.extent.high);
    return inside + section.outward(face) * dot(section.centreOf(face) - inside, section.outward(face));
  };
  const Vec3 usual = section.heldAtOrigin ? onFace(section.frame.translation) : section.centreOf(face);
  const Region seen = camera.regionBetween(Pixel(10), camera.size - 10.0);
  return containment(seen, {usual, usual}) == Containment::Outside ? onFace(camera.target) : usual;
}

Vec3 SectionHandles::tipOf(int face) const {
  const Vec3 grip = gripOf(face);
  return grip + view_.section().outward(face) * (42 * view_.camera().pixelAt(grip));
}

bool SectionHandles::hover(const Mouse& mouse) {
  lit_.reset();
  double nearest = kInfinity;
  for (int face = 0; face < Section::kFaces; ++face) {
    if (!view_.section().cuts[face]) continue;
    const std::optional<Pixel> grip = view_.camera().project(gripOf(face));
    const std::optional<Pixel> tip = view_.camera().project(tipOf(face));
    const double depth = view_.camera().depthOf(gripOf(face));
    if (!grip || !tip || depth > nearest || distanceTo({toPoint(*grip), toPoint(*tip)}, mouse.at) > 12) continue;
    nearest = depth;
    lit_ = face;
  }
  return lit_.has_value();
}

bool SectionHandles::start(const Mouse& mouse) {
  if (!hover(mouse)) return false;
  before_ = view_.section();
  grabbed_ = held_ = gripOf(*lit_);
  pressed_ = mouse.at;
  constraint_ = DragConstraint::alongAxis(view_.camera().rayThrough(mouse.at), grabbed_, before_.outward(*lit_));
  return true;
}

void SectionHandles::drag(const Mouse& mouse) {
  const ViewCamera& camera = view_.camera();
  const Vec3 outward = before_.outward(*lit_);
  std::optional<Vec3> shift = constraint_->shift(camera.rayThrough(mouse.at));
  // A cut that faces the camera, as in a plan, has no direction on the screen: dragging up brings it nearer.
  if (std::abs(dot(outward, camera.sightOf(grabbed_))) > 0.97) {
    shift = -camera.forward() * ((pressed_.y - mouse.at.y) * camera.pixelAt(grabbed_));
  }
  if (!shift) return;
  Section section = before_;
  section.push(*lit_, dot(*shift, outward));
  section.round(*lit_, view_.roundStepAt(grabbed_));
  held_ = grabbed_ + section.centreOf(*lit_) - before_.centreOf(*lit_);
  view_.setSection(section);
}

void SectionHandles::abort() {
  finish();
  view_.setSection(before_);
}

void SectionHandles::paint(Sketch& sketch) {
  const Section& section = view_.section();
  const QColor& accent = sketch.colours.accent;
  for (int face = 0; face < Section::kFaces; ++face) {
    if (!section.cuts[face]) continue;
    const Vec3 grip = gripOf(face);
    const bool lit = face == lit_;
    const bool facing = dot(section.outward(face), sketch.camera.sightOf(grip)) < 0;
    sketch.loop(section.outlineOf(face), QPen(faded(accent, lit ? 1 : facing ? 0.55 : 0.15), lit ? 2 : 1));
    const QColor colour = faded(accent, lit || facing ? 1 : 0.45);
    if (lit || facing) sketch.arrow(grip, tipOf(face), colour, 3);
    sketch.dot(grip, colour, lit ? 9 : 7);
  }
}

}  // namespace clashpoint
