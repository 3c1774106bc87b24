#pragma once

#include <memory>

#include "core/clash/clash.h"
#include "core/clash/status.h"

namespace clashpoint {

/// Made from the test and the two parts' keys in either order, so it survives a new export of a model.
using ClashId = std::uint64_t;
/// Never 0.
using GroupId = std::uint64_t;

/// The 16 hexadecimal digits of a clash's or group's id.
std::string idText(std::uint64_t id);
/// Throws Error.
std::uint64_t parseId(std::string_view text);

/// Whether a clash is there and, if not, why.
enum class Presence : std::uint8_t {
  Found,
  MadeByMove,     ///< there only because of a trial move
  ClearedByMove,  ///< still in the files, so it keeps its status
  Fixed,          ///< both parts are there and no longer clash
  PartRemoved,    ///< a part is no longer in its model
  NotChecked,     ///< a model is unread, too coarse or misplaced, or a part was skipped, so it keeps its status
};

/// The words for it in reports: "cleared by a trial move".
std::string_view name(Presence presence);

struct Comment {
  /// The same on all the clashes that it was made on together, and in BCF.
  std::string guid;
  std::string author;
  /// As in 2026-03-31T09:30:00Z.
  std::string date;
  std::string text;

  /// A comment made now.
  static Comment make(std::string author, std::string text);

  bool operator==(const Comment&) const = default;
};

/// What people have added to a clash, besides its status.
struct Notes {
  std::string assignee;
  /// The name of the group that it was put in by hand; empty if none.
  std::string group;
  std::vector<Comment> comments;

  bool operator==(const Notes&) const = default;
};

/// Enough about a part to find it again, and to name it when it is gone.
struct PartLabel {
  /// ProjectModel::key.
  std::string model;
  /// Node::id.
  std::string id;
  std::string name;
  std::string type;
};

/// A clash as it was last seen, and its review. Records share their labels and notes.
struct Record {
  ClashId id = 0;
  /// Test::id.
  std::uint32_t test = 0;
  Status status = Status::New;
  /// While a part is removed: Reviewed or Approved if it was that, to have back if the part returns. Otherwise Active.
  Status statusBefore = Status::Active;
  /// Found, Fixed or PartRemoved; MadeByMove if it was edited while only a trial move made it.
  Presence presence = Presence::Found;
  Verdict verdict;
  /// The test's own tolerance at the time.
  std::optional<double> tolerance;
  /// What was approved. The approval lapses when the clash gets worse than this.
  struct Approval {
    Kind kind = Kind::Hard;
    double depth = 0;
    double gap = 0;
  } approval;
  /// Its group by cause, so that the group keeps its id while its members change; 0 if none.
  GroupId group = 0;
  std::shared_ptr<const PartLabel> a;
  std::shared_ptr<const PartLabel> b;
  /// Null if there are none.
  std::shared_ptr<const Notes> notes;
};

/// The records of a project. It never changes, and copies share the records: an edit makes a new ledger.
class Ledger {
 public:
  Ledger() = default;
  /// No two records have the same id.
  Ledger(std::vector<Record> records, std::uint32_t revision);

  /// Sorted by id.
  std::span<const Record> records() const;
  const Record* find(ClashId id) const;

  /// How many runs have been recorded.
  std::uint32_t revision() const { return revision_; }

  /// True for copies of one ledger.
  bool operator==(const Ledger&) const = default;

 private:
  std::shared_ptr<const std::vector<Record>> records_;
  std::uint32_t revision_ = 0;
};

}  // namespace clashpoint
