#include "ui/session/row_filter.h"

#include "ui/common/text.h"

namespace clashpoint {

Shelf shelfOf(const Row& row) {
  if (row.innocent) return Shelf::Touches;
  if (row.setAside()) return Shelf::SetAside;
  return row.open() ? Shelf::Open : Shelf::Closed;
}

RowMatcher::RowMatcher(const RowFilter& filter, const Review& review)
    : filter_(filter),
      review_(review),
      words_(filter.text.split(' ', Qt::SkipEmptyParts).mid(0, std::numeric_limits<Words>::digits)) {}

bool RowMatcher::operator()(const Row& row) {
  if (shelfOf(row) != filter_.shelf) return false;
  if (filter_.hiddenKinds[static_cast<std::size_t>(row.kind)]) return false;
  if (filter_.hiddenStatuses[static_cast<std::size_t>(row.status)]) return false;
  if (filter_.test && review_.plan().testOf(row.query).id != *filter_.test) return false;
  if (filter_.models && !isBetween(review_.plan().scene(), row, filter_.models->first, filter_.models->second)) {
    return false;
  }
  const auto wanted = [this](PartId part) { return std::ranges::binary_search(*filter_.parts, part); };
  if (filter_.parts && !wanted(row.a) && !wanted(row.b)) return false;
  return words_.empty() || hasEveryWord(row);
}

RowMatcher::Words RowMatcher::wordsIn(std::string_view text) const {
  if (text.empty()) return 0;
  const QString searched = qt(text);
  Words found = 0;
  for (qsizetype word = 0; word < words_.size(); ++word) {
    if (searched.contains(words_[word], Qt::CaseInsensitive)) found |= Words{1} << word;
  }
  return found;
}

RowMatcher::Words RowMatcher::wordsOf(const Row& row, Side side) {
  const PartId part = side == Side::A ? row.a : row.b;
  const auto [entry, isNew] = wordsOfPart_.try_emplace(part);
  if (isNew || part == kNoIndex) {
    const PartText text = review_.part(row, side);
    entry->second =
        wordsIn(text.name) | wordsIn(text.id) | wordsIn(text.type) | wordsIn(text.storey) | wordsIn(text.model);
  }
  return entry->second;
}

bool RowMatcher::hasEveryWord(const Row& row) {
  const Notes& notes = review_.notesOf(row);
  Words found = wordsOf(row, Side::A) | wordsOf(row, Side::B) | wordsIn(notes.assignee) | wordsIn(notes.group);
  for (const Comment& comment : notes.comments) found |= wordsIn(comment.text);
  return std::popcount(found) == words_.size();
}

}  // namespace clashpoint
