#include "core/report/bcf_import.h"

#include "core/base/text.h"
#include "core/report/bcf_terms.h"
#include "core/review/fate.h"
#include "core/review/groups.h"
#include "core/review/record_editor.h"

namespace clashpoint {
namespace {

/// Each program has its own words. One that is not here changes no status.
std::optional<Status> statusFor(std::string_view word) {
  using enum Status;
  static const std::map<std::string, Status> kStatuses{
      {"open", Active},       {"new", Active},        {"active", Active},       {"reopened", Active},
      {"assigned", Active},   {"reviewed", Reviewed}, {"inprogress", Reviewed}, {"approved", Approved},
      {"accepted", Approved}, {"resolved", Resolved}, {"closed", Resolved},     {"done", Resolved}};
  std::string plain = lowerCase(word);
  std::erase_if(plain, [](char letter) { return letter == ' ' || letter == '-' || letter == '_'; });
  const auto found = kStatuses.find(plain);
  return found == kStatuses.end() ? std::nullopt : std::optional(found->second);
}

bool isWorse(const Verdict& now, const BcfTopic::Sent& sent) {
  return (sent.gravest && gravity(now.kind) > gravity(*sent.gravest)) ||
         (sent.deepest && exceeds(now.depth, *sent.deepest)) ||
         (sent.closest && now.kind == Kind::Clearance && exceeds(*sent.closest, now.gap));
}

class Importer {
 public:
  Importer(const Review& review, std::span<const Row> rows) : review_(review), rows_(rows), editor_(review) {}

  void take(const BcfTopic& topic, const Group& group) {
    takeStatus(topic, group);
    const Notes notes = commonNotes(review_, rows_, group.rows);
    const bool untouched = topic.assignee == topic.sent.assignee && !notes.assignee.empty();
    if (!topic.assignee.empty() && topic.assignee != notes.assignee && !untouched)
      edit({.assignee = topic.assignee}, group.rows);
    for (const Comment& comment : topic.comments) takeComment(comment, notes, group);
  }

  Ledger finish() { return changed_ ? editor_.finish(review_.ledger().revision()) : review_.ledger(); }

 private:
  void edit(Edit change, std::span<const std::uint32_t> chosen) {
    editor_.begin(std::move(change));
    for (const std::uint32_t row : chosen) editor_.apply(rows_[row]);
    changed_ = true;
  }

  /// The rows that the topic was about, as far as it says.
  std::vector<std::uint32_t> rowsShown(const BcfTopic& topic, const Group& group) const {
    std::vector<std::uint32_t> shown;
    std::ranges::copy_if(group.rows, std::back_inserter(shown), [&](std::uint32_t row) {
      return topic.components.contains(bcf::componentId(review_.part(rows_[row], Side::A))) &&
             topic.components.contains(bcf::componentId(review_.part(rows_[row], Side::B)));
    });
    return topic.components.empty() || topic.components.size() >= bcf::kMostComponents ? group.rows : shown;
  }

  void takeStatus(const BcfTopic& topic, const Group& group) {
    // A group that comes back as it went keeps the statuses of its single rows.
    const std::optional<Status> status = statusFor(topic.status);
    if (!status || status == std::max(group.status, Status::Active)) return;
    // A topic that nobody has touched does not undo what was decided here meanwhile.
    if (topic.status == topic.sent.status && !topic.modified && group.status > Status::Active) return;
    std::vector<std::uint32_t> chosen = rowsShown(topic, group);
    if (status == Status::Approved)
      std::erase_if(chosen, [&](std::uint32_t row) { return isWorse(rows_[row], topic.sent); });
    edit({.status = status}, chosen);
  }

  void takeComment(Comment comment, const Notes& notes, const Group& group) {
    const auto known = std::ranges::find_if(notes.comments, [&](const Comment& own) {
      return own.guid == comment.guid || bcf::repeatedCommentGuid(own, group.id) == comment.guid;
    });
    if (known != notes.comments.end()) {
      if (withoutSpaces(known->text) == withoutSpaces(comment.text)) return;
      comment.guid = known->guid;
    }
    edit({.comment = std::move(comment)}, group.rows);
  }

  /// XML does not keep line ends and outer spaces as they were.
  static std::string withoutSpaces(std::string text) {
    std::erase_if(text, [](unsigned char byte) { return byte <= ' '; });
    return text;
  }

  const Review& review_;
  std::span<const Row> rows_;
  RecordEditor editor_;
  bool changed_ = false;
};

}  // namespace

BcfImport importBcf(const Review& review, std::span<const Row> rows, std::span<const BcfTopic> topics,
                    double groupDistance) {
  std::map<std::string_view, const BcfTopic*> waiting;
  for (const BcfTopic& topic : topics) waiting.emplace(topic.guid, &topic);
  Importer importer(review, rows);
  BcfImport result;
  for (const GroupBy by : {GroupBy::Cause, GroupBy::Part, GroupBy::Storey, GroupBy::Classes, GroupBy::Distance}) {
    if (waiting.empty()) break;
    for (const Group& group : groupRows(review, rows, by, groupDistance).list) {
      const auto match = waiting.find(bcf::topicGuid(group.id));
      if (match == waiting.end()) continue;
      importer.take(*match->second, group);
      waiting.erase(match);
      ++result.matched;
    }
  }
  for (const auto& [guid, topic] : waiting) result.unmatched.push_back(topic->title);
  result.ledger = importer.finish();
  return result;
}

}  // namespace clashpoint
