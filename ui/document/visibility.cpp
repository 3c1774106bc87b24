#include "ui/document/visibility.h"

namespace clashpoint {

Visibility::Visibility(const Stage& stage) {
  connect(&stage, &Stage::renumbered, this, [this, &stage](const Scene& earlier) {
    std::vector<PartId> parts;
    for (PartId part = 0; part < hidden_.size(); ++part) {
      if (isHidden(part)) parts.push_back(part);
    }
    hidden_.assign(stage.scene().partCount(), 0);
    for (const PartId part : renumber(parts, earlier, stage.scene())) hidden_[part] = 1;
  });
}

std::size_t Visibility::hiddenCount(PartId first, PartId end) const {
  return std::count(hidden_.begin() + first, hidden_.begin() + end, 1);
}

void Visibility::setHidden(std::span<const PartId> parts, bool hidden) {
  for (const PartId part : parts) hidden_[part] = hidden ? 1 : 0;
  emit changed();
}

void Visibility::isolate(std::span<const PartId> parts) {
  std::ranges::fill(hidden_, 1);
  setHidden(parts, false);
}

void Visibility::showAll() {
  std::ranges::fill(hidden_, 0);
  emit changed();
}

}  // namespace clashpoint
