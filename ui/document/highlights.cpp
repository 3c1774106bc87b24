#include "ui/document/highlights.h"

#include <numeric>

namespace clashpoint {

Highlights::Highlights(const Stage& stage) {
  connect(&stage, &Stage::renumbered, this, [this, &stage] {
    states_.assign(stage.scene().partCount(), PartState::Clear);
    counts_.assign(states_.size(), {});
    statuses_.assign(states_.size(), std::nullopt);
    counted_.clear();
    markers_.clear();
  });
}

void Highlights::count(const Clash& clash, int change) {
  for (const PartId part : {clash.a, clash.b}) {
    (isTooClose(clash.kind) ? counts_[part].tooClose : counts_[part].clashing) += change;
    counted_.push_back(part);
  }
}

void Highlights::countNone() {
  std::ranges::fill(counts_, Counts{});
  counted_.resize(counts_.size());
  std::iota(counted_.begin(), counted_.end(), 0);
}

void Highlights::publish() {
  std::vector<PartId> parts;
  for (const PartId part : std::exchange(counted_, {})) {
    const Counts& counts = counts_[part];
    const PartState state = counts.clashing > 0   ? PartState::Clashing
                            : counts.tooClose > 0 ? PartState::TooClose
                                                  : PartState::Clear;
    if (std::exchange(states_[part], state) != state) parts.push_back(part);
  }
  if (!parts.empty()) emit changed(parts);
}

void Highlights::setStatuses(std::vector<std::optional<Status>> statuses) {
  statuses.resize(states_.size());
  if (statuses == statuses_) return;
  statuses_ = std::move(statuses);
  emit statusesChanged();
}

void Highlights::setMarkers(std::vector<Clash> markers) {
  markers_ = std::move(markers);
  emit markersChanged();
}

}  // namespace clashpoint
