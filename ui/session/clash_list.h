#pragma once

#include <QObject>
#include <unordered_map>

#include "core/clash/live_session.h"
#include "ui/session/listing.h"

namespace clashpoint {

class Document;

/// What a move has made of a pair's row; nothing if it has left the list.
struct RowChange {
  ClashId id = 0;
  std::optional<Row> row;
};

/// For a move of many pairs, those that keep their kind are left to the next listing.
std::vector<RowChange> rowChanges(const Review& review, const LiveSession::Change& change);

/// The rows as they are now, and the highlights that go with them.
///
/// Making a Listing takes time in proportion to the whole scene, so the rows that a move changes are laid over the
/// last one until the next is ready. Steps are numbered, to tell which changes a listing already holds.
class ClashList : public QObject {
  Q_OBJECT

 public:
  explicit ClashList(Document& document);

  /// Null until a check has finished.
  const std::shared_ptr<const Listing>& listing() const { return listing_; }
  /// Null if there is no such row now.
  const Row* find(ClashId id) const;
  /// The rows that moves have changed since the listing, and that are still there.
  std::vector<const Row*> changedRows() const;
  /// False while a drag has found only the row's kind.
  bool isMeasured(ClashId id) const;
  std::size_t openCount() const { return openCount_; }
  /// How many of the open ones only a trial move has cleared.
  std::size_t clearedCount() const { return clearedCount_; }

  void set(std::shared_ptr<const Listing> listing, std::uint64_t step);
  void clear();
  void follow(std::span<const RowChange> changes, std::uint64_t step, Effort effort);

  /// Has the view show these rows of the listing, unless they are too many to tell apart.
  void focusOn(const Listing& listing, std::span<const std::uint32_t> rows);

 signals:
  void replaced();
  /// A move has changed some rows.
  void followed();

 private:
  struct Changed {
    std::optional<Row> row;
    std::uint64_t step = 0;
    Effort effort = Effort::Measure;
  };

  void count(const Row* row, int change);
  void publishOutcome();
  void refreshFocus();

  Document& document_;
  std::shared_ptr<const Listing> listing_;
  std::unordered_map<ClashId, Changed> changed_;
  /// Each pair that the drag has reached, with its clash from before the drag if that was highlighted.
  std::unordered_map<ClashId, std::optional<Clash>> beforeDrag_;
  std::size_t openCount_ = 0;
  std::size_t clearedCount_ = 0;
};

}  // namespace clashpoint
