#include "core/clash/live_session.h"

#include <utility>

#include "core/base/sort_unique.h"

namespace clashpoint {
namespace {

/// The motion that takes every part from `before` to `after`, if one does that to within rounding.
std::optional<Placement> commonMotion(std::span<const PartMove> before, std::span<const PartMove> after) {
  if (before.size() < 2) return std::nullopt;
  const Placement motion = after[0].move * inverse(before[0].move);
  for (std::size_t i = 1; i < before.size(); ++i) {
    if (before[i].move == before[0].move && after[i].move == after[0].move) continue;
    const Placement slip = relativeTo(motion * before[i].move, after[i].move);
    const double turn = length(slip.rotation[0] - Vec3(1, 0, 0)) + length(slip.rotation[1] - Vec3(0, 1, 0));
    if (turn > 1e-14 || length(slip.translation) > 1e-8) return std::nullopt;
  }
  return motion;
}

}  // namespace

LiveSession::LiveSession(SceneIndex index, std::vector<Query> queries, const Progress& progress)
    : index_(std::move(index)), queries_(std::move(queries)), restingRows_(detect(index_, queries_, progress)) {}

std::vector<Clash> LiveSession::clashes() const {
  std::vector<Clash> rows;
  rows.reserve(restingRows_.size() + movingRows_.size());
  std::ranges::merge(restingRows_, movingRows_, std::back_inserter(rows), listedBefore);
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

void LiveSession::carryAlong(const Placement& motion, std::vector<Clash>& rows) const {
  const auto tested = static_cast<std::ptrdiff_t>(rows.size());
  const auto moving = [this](PartId part) { return std::ranges::binary_search(movingParts_, part); };
  for (Clash row : movingRows_) {
    if (!moving(row.a) || !moving(row.b)) continue;
    row.point = motion * row.point;
    row.opposite = motion * row.opposite;
    rows.push_back(row);
  }
  std::inplace_merge(rows.begin(), rows.begin() + tested, rows.end(), listedBefore);
}

LiveSession::Change LiveSession::move(std::span<const PartMove> moves, Effort effort, const Progress& progress) {
  std::vector<PartId> parts;
  std::vector<PartMove> back;
  for (const PartMove& moved : moves) {
    parts.push_back(moved.part);
    back.push_back({moved.part, index_.scene().moveOf(moved.part)});
  }
  sortUnique(parts);
  setMoving(std::move(parts));

  // Parts that move as one keep their kinds among themselves. Measuring repeats them, to match a full run exactly.
  const std::optional<Placement> motion = effort == Effort::KindOnly ? commonMotion(back, moves) : std::nullopt;
  index_.move(moves);
  Change change;
  try {
    change.after =
        detectAround(index_, queries_, movingParts_, effort, progress, motion ? Within::LeftOut : Within::Tested);
  } catch (...) {
    index_.move(back);
    throw;
  }
  if (motion) carryAlong(*motion, change.after);
  change.before = std::exchange(movingRows_, change.after);
  return change;
}

}  // namespace clashpoint
