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

}  // namespace clashpoint
