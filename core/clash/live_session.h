#pragma once

#include "core/clash/detect.h"

namespace clashpoint {

/// A scene and its clash list, kept in step while parts move.
class LiveSession {
 public:
  /// The rows that involve the moved parts, before and after a move. No other row has changed.
  struct Change {
    std::vector<Clash> before;
    std::vector<Clash> after;
  };

  LiveSession() = default;
  /// Does a full run.
  LiveSession(SceneIndex index, std::vector<Query> queries, const Progress& progress = {});

  const SceneIndex& index() const { return index_; }
  const std::vector<Query>& queries() const { return queries_; }

  /// Equal to what detect() gives, provided that each part's last move was made with Effort::Measure.
  std::vector<Clash> clashes() const;

  /// Tests only the pairs of these parts again. Moving the same parts as last time costs nothing for the rest of the
  /// scene. If it is cancelled, the session stays as it was.
  Change move(std::span<const PartMove> moves, Effort effort, const Progress& progress = {});

 private:
  void setMoving(std::vector<PartId> parts);
  /// Adds to `rows` those between two moving parts, where this motion has taken them.
  void carryAlong(const Placement& motion, std::vector<Clash>& rows) const;

  SceneIndex index_;
  std::vector<Query> queries_;
  std::vector<PartId> movingParts_;
  std::vector<Clash> movingRows_;
  std::vector<Clash> restingRows_;
};

}  // namespace clashpoint
