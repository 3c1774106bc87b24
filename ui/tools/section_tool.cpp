#include "ui/tools/section_tool.h"

namespace clashpoint {

bool SectionTool::click(const Mouse& mouse) {
  const std::optional<Snap> face = snapAt(mouse);
  if (!face) return true;
  // A little way in, so that the cut shows at once.
  const Vec3 inside = face->point - face->normal * (2 * view_.camera().pixelAt(face->point));
  Section section = Section::planeThrough(inside, face->normal, view_.shownBounds());
  section.round(static_cast<int>(std::ranges::find(section.cuts, true) - section.cuts.begin()),
                view_.roundStepAt(inside));
  view_.setSection(section);
  return true;
}

QString SectionTool::hint() const {
  return hoveredText() + tr("Click a face: cut along it · Drag a handle: move the cut · Drag: orbit · Right-drag: pan");
}

void SectionTool::setPlane(int axis, bool on) {
  Section section = view_.section();
  const Box shown = view_.shownBounds();
  if (shown.empty()) return;
  if (!section.active()) {
    section = Section::boxAround(shown);
    section.cuts = {};
  }
  const int low = 2 * axis;
  section.cuts[low] = section.cuts[low + 1] = false;
  const Box whole = inverse(section.frame) * shown;
  section.extent.low[axis] = whole.low[axis];
  section.extent.high[axis] = whole.high[axis];
  if (on) {
    const int face = dot(section.outward(low), view_.camera().forward()) < 0 ? low : low + 1;
    const Vec3 through = shown.contains(view_.camera().target) ? view_.camera().target : shown.centre();
    section.cuts[face] = true;
    section.push(face, dot(through - section.centreOf(face), section.outward(face)));
    section.round(face, view_.roundStepAt(through));
  }
  view_.setSection(section);
}

void SectionTool::flip(int axis) {
  Section section = view_.section();
  const int low = 2 * axis;
  if (section.cuts[low] != section.cuts[low + 1]) section.flip(section.cuts[low] ? low : low + 1, view_.shownBounds());
  view_.setSection(section);
}

void SectionTool::box() {
  Box box = view_.clashBounds();
  if (box.empty()) {
    box = boundsOf(view_.index(), view_.document.selection.parts());
    if (!box.empty()) box = box.grown(length(box.size()) / 8);
  }
  if (box.empty()) {
    box = view_.shownBounds();
    if (box.empty()) return;
    box = {box.low + box.size() / 6.0, box.high - box.size() / 6.0};
  }
  view_.setSection(Section::boxAround(box));
  view_.frame(box);
}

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
