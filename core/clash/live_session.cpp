#include "core/clash/live_session.h"

#include <tuple>
#include <utility>

namespace clashpoint {

LiveSession::LiveSession(SceneIndex index, std::vector<Query> queries, const Progress& progress)
    : index_(std::move(index)), queries_(std::move(queries)), restingRows_(detect(index_, queries_, progress)) {}

std::vector<Clash> LiveSession::clashes() const {
  std::vector<Clash> rows;
  rows.reserve(restingRows_.size() + movingRows_.size());
  const auto place = [](const Clash& row) { return std::tuple(row.query, row.a, row.b); };
  std::ranges::merge(restingRows_, movingRows_, std::back_inserter(rows), {}, place, place);
  return rows;
}

void LiveSession::setMoving(std::vector<PartId> parts) {
  if (parts == movingParts_) return;
  std::vector<bool> moving(index_.scene().partCount());
  for (const PartId part : parts) moving[part] = true;
  if (!movingRows_.empty()) restingRows_ = clashes();
  movingRows_.clear();
  std::erase_if(restingRows_, [&](const Clash& row) {
    if (!moving[row.a] && !moving[row.b]) return false;
    movingRows_.push_back(row);
    return true;
  });
  movingParts_ = std::move(parts);
}

LiveSession::Change LiveSession::move(std::span<const PartMove> moves, Effort effort, const Progress& progress) {
  std::vector<PartId> parts;
  std::vector<PartMove> back;
  for (const PartMove& moved : moves) {
    parts.push_back(moved.part);
    back.push_back({moved.part, index_.scene().moveOf(moved.part)});
  }
  std::ranges::sort(parts);
  parts.erase(std::ranges::unique(parts).begin(), parts.end());
  setMoving(std::move(parts));

  index_.move(moves);
  Change change;
  try {
    change.after = detectAround(index_, queries_, movingParts_, effort, progress);
  } catch (...) {
    index_.move(back);
    throw;
  }
  change.before = std::exchange(movingRows_, change.after);
  return change;
}

}  // namespace clashpoint
