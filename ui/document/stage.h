#pragma once

#include <QObject>

#include "core/clash/clash.h"
#include "core/spatial/scene_index.h"

namespace clashpoint {

/// The scene as the user sees it now, with every move applied, a drag in progress included.
class Stage : public QObject {
  Q_OBJECT

 public:
  /// For use on the UI thread. Any change may replace it, so do not keep the reference.
  const SceneIndex& index() const { return *index_; }
  const Scene& scene() const { return index_->scene(); }

  /// For work on another thread. It never changes: while it is held, the next move copies the index.
  std::shared_ptr<const SceneIndex> snapshot() const { return index_; }

  /// What the listed clashes were found with: Clash::query counts in these.
  const std::vector<Query>& queries() const { return queries_; }

  /// For the document's own use. Tools move parts through Moves.
  void replace(std::shared_ptr<SceneIndex> index);
  void setQueries(std::vector<Query> queries) { queries_ = std::move(queries); }
  void move(std::span<const PartMove> moves);

 signals:
  /// Models came, went or were read again, so every PartId has a new meaning. A model that stayed keeps its address.
  /// The selection, the hidden parts and the highlights already suit the new scene.
  void replaced();
  /// The parts are sorted.
  void partsMoved(const std::vector<clashpoint::PartId>& parts);
  /// Comes before replaced(), for those who hold PartIds and must be ready by then.
  void renumbered(const clashpoint::Scene& earlier);

 private:
  std::shared_ptr<SceneIndex> index_ = std::make_shared<SceneIndex>();
  std::vector<Query> queries_;
};

/// Where these parts of `earlier` are in `later`, sorted. The parts of a model that left or was read again are dropped.
std::vector<PartId> renumber(std::span<const PartId> parts, const Scene& earlier, const Scene& later);

}  // namespace clashpoint
