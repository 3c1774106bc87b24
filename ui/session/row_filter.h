#pragma once

#include <QStringList>
#include <bitset>

#include "ui/session/listing.h"

namespace clashpoint {

/// Every row is on exactly one shelf.
enum class Shelf : std::uint8_t { Open, Closed, SetAside, Touches };

Shelf shelfOf(const Row& row);

/// Which rows the list shows.
struct RowFilter {
  Shelf shelf = Shelf::Open;
  /// Each word must be in the name, id, class, storey or model of either part, or in the row's notes.
  QString text;
  /// Both are indexed by their enums.
  std::bitset<7> hiddenKinds;
  std::bitset<5> hiddenStatuses;
  /// Test::id.
  std::optional<std::uint32_t> test;
  /// A cell of the matrix.
  std::optional<std::pair<std::size_t, std::size_t>> models;
  /// Sorted. One of the two parts must be among them.
  std::optional<std::vector<PartId>> parts;

  /// Whether it leaves out anything of its shelf.
  bool narrows() const { return *this != RowFilter{.shelf = shelf}; }
  bool operator==(const RowFilter&) const = default;
};

/// Applies a filter, remembering which words each part has. The filter and the review must outlast it.
class RowMatcher {
 public:
  RowMatcher(const RowFilter& filter, const Review& review);

  bool operator()(const Row& row);

 private:
  /// One bit for each word.
  using Words = std::uint32_t;

  Words wordsIn(std::string_view text) const;
  Words wordsOf(const Row& row, Side side);
  bool hasEveryWord(const Row& row);

  const RowFilter& filter_;
  const Review& review_;
  QStringList words_;
  std::unordered_map<PartId, Words> wordsOfPart_;
};

}  // namespace clashpoint
