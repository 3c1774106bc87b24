#include "ui/document/clash_focus.h"

#include "core/base/sort_unique.h"

namespace clashpoint {
namespace {

std::vector<PartId> partsOn(PartId Clash::* side, const std::vector<Clash>& clashes) {
  std::vector<PartId> parts(clashes.size());
  std::ranges::transform(clashes, parts.begin(), side);
  sortUnique(parts);
  return parts;
}

}  // namespace

ClashFocus::ClashFocus(const Stage& stage) {
  connect(&stage, &Stage::renumbered, this, [this] { reset({}); });
}

void ClashFocus::reset(std::vector<Clash> clashes) {
  sideA_ = partsOn(&Clash::a, clashes);
  sideB_ = partsOn(&Clash::b, clashes);
  chosen_ = clashes;
  clashes_ = std::move(clashes);
}

void ClashFocus::choose(std::vector<Clash> clashes) {
  if (clashes.empty() && empty()) return;
  reset(std::move(clashes));
  emit changed();
  if (!empty()) emit chosen();
}

void ClashFocus::refresh(const std::function<const Clash*(const Clash&)>& find) {
  std::vector<Clash> present;
  for (const Clash& clash : chosen_) {
    if (const Clash* row = find(clash)) present.push_back(*row);
  }
  if (present == clashes_) return;
  clashes_ = std::move(present);
  emit changed();
}

}  // namespace clashpoint
