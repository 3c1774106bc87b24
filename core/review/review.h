#pragma once

#include "core/review/plan.h"
#include "core/spatial/scene_index.h"

namespace clashpoint {

/// A row of the reviewed list: plain bytes, with no text. A test has at most one row for a pair, so `id` is a key.
/// Where the presence is Fixed, PartRemoved or NotChecked, the verdict is the last one seen, and `a` or `b` is
/// kNoIndex if that part is not in the scene.
struct Row : Clash {
  ClashId id = 0;
  Status status = Status::New;
  Presence presence = Presence::Found;
  /// The index in Project::rules of the rule that sets it aside.
  std::uint16_t rule = kNoRule;
  /// A touch outside a clearance test: it is counted, but is no clash.
  bool innocent = false;
  /// The pair is such a touch now. So is a fixed or cleared clash whose parts have come to rest on each other.
  bool touching = false;

  bool hasParts() const { return a != kNoIndex && b != kNoIndex; }
  bool setAside() const { return rule != kNoRule; }
  bool open() const { return !innocent && !setAside() && status != Status::Approved && status != Status::Resolved; }
  /// Whether the parts are like this in the scene as it now stands, moves included: the rows to highlight.
  bool live() const { return presence == Presence::Found || presence == Presence::MadeByMove; }

  bool operator==(const Row&) const = default;
};

/// What to call a part. The views last as long as the review that gave them.
struct PartText {
  std::string_view model;
  std::string_view id;
  std::string_view name;
  std::string_view type;
  std::string_view storey;
};

PartText partText(const Scene& scene, PartId part);

enum class Side : std::uint8_t { A, B };

/// Turns raw clashes into rows. Copies share everything, and any thread may read one. A whole run goes:
///
///     Plan plan(project);
///     SceneIndex index(sceneOf(project));
///     std::vector<Clash> clashes = detect(index, plan.queries());  // or a LiveSession's
///     Review review(plan, project.ledger, withoutMoves(index, plan.queries(), clashes));
///     project.ledger = advanceRevision(review).ledger;             // only if the models were read afresh
///     review = review.with(project.ledger);
///     std::vector<Row> rows = review.rows(clashes);
class Review {
 public:
  Review();
  /// `unmoved` is the raw list of the scene with no trial move. It stays right however parts are moved later.
  Review(Plan plan, Ledger ledger, std::vector<Clash> unmoved);

  const Plan& plan() const { return plan_; }
  const Ledger& ledger() const { return ledger_; }
  const std::vector<Clash>& unmoved() const { return *unmoved_; }

  /// The same run with another ledger, as after an edit or an undo.
  Review with(Ledger ledger) const;

  /// The whole list for the raw list of the scene as it now stands: a row for each of those in order, then the rows
  /// that a move has cleared, then those known only from the ledger.
  std::vector<Row> rows(std::span<const Clash> clashes) const;

  /// The row for one raw clash, such as those in LiveSession::Change::after. It takes under a microsecond.
  Row row(const Clash& clash) const;

  /// What stays in the list when a pair of Change::before is not in Change::after: the row that the move has cleared,
  /// or the resolved one that the move had brought back, or nothing.
  std::optional<Row> rowOnceGone(const Clash& clash) const;

  /// Brings the statuses of rows that were made with another ledger up to date.
  void refresh(std::span<Row> rows) const;

  PartText part(const Row& row, Side side) const;
  const Notes& notesOf(const Row& row) const;
  /// Why the row is set aside; empty if it is not.
  std::string_view reasonOf(const Row& row) const;

 private:
  Row pairRow(const Clash& clash, const Clash* unmoved) const;
  Row makeRow(const Clash& clash, Presence presence) const;
  std::optional<Row> recordedRow(const Record& record) const;

  Plan plan_;
  Ledger ledger_;
  std::shared_ptr<const std::vector<Clash>> unmoved_;
};

/// What the raw list `clashes` would be if the scene had no trial move. Only the moved parts are tested again.
std::vector<Clash> withoutMoves(const SceneIndex& index, std::span<const Query> queries, std::vector<Clash> clashes,
                                const Progress& progress = {});

}  // namespace clashpoint
