#include "ui/document/stage.h"

namespace clashpoint {

void Stage::replace(std::shared_ptr<SceneIndex> index) {
  const auto earlier = std::exchange(index_, std::move(index));
  queries_.clear();
  emit renumbered(earlier->scene());
  emit replaced();
}

void Stage::move(std::span<const PartMove> moves) {
  if (moves.empty()) return;
  if (index_.use_count() > 1) index_ = std::make_shared<SceneIndex>(*index_);
  index_->move(moves);
  std::vector<PartId> parts(moves.size());
  std::ranges::transform(moves, parts.begin(), &PartMove::part);
  std::ranges::sort(parts);
  emit partsMoved(parts);
}

std::vector<PartId> renumber(std::span<const PartId> parts, const Scene& earlier, const Scene& later) {
  std::vector<PartId> firstParts;
  for (const auto& model : earlier.models()) {
    const auto found = std::ranges::find(later.models(), model);
    firstParts.push_back(found == later.models().end() ? kNoIndex : later.firstPart(found - later.models().begin()));
  }
  std::vector<PartId> renumbered;
  for (const PartId part : parts) {
    const std::size_t model = earlier.modelIndexOf(part);
    if (firstParts[model] != kNoIndex) renumbered.push_back(firstParts[model] + part - earlier.firstPart(model));
  }
  std::ranges::sort(renumbered);
  return renumbered;
}

}  // namespace clashpoint
