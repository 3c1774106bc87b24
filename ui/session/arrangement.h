#pragma once

#include "ui/session/row_filter.h"

namespace clashpoint {

struct RowOrder {
  enum class Key : std::uint8_t { Name, Severity, Status };

  Key key = Key::Severity;
  bool descending = true;
  bool grouped = true;

  bool operator==(const RowOrder&) const = default;
};

/// The rows of a listing that pass a filter, in the order shown. It never changes.
struct Arrangement {
  /// A group as far as it passes the filter, or a row on its own.
  struct Entry {
    /// Null for a row on its own.
    const Group* group = nullptr;
    std::uint32_t first = 0;
    std::uint32_t count = 0;
  };

  Arrangement(std::shared_ptr<const Listing> source, RowFilter wanted, const RowOrder& order, const Progress& progress);

  std::span<const std::uint32_t> rowsOf(const Entry& entry) const { return {rows.data() + entry.first, entry.count}; }

  std::shared_ptr<const Listing> listing;
  RowFilter filter;
  std::vector<Entry> entries;
  /// Indices into the listing's rows; those of an entry stand together.
  std::vector<std::uint32_t> rows;
  /// For each row of the listing, its entry; kNoIndex if it is not shown.
  std::vector<std::uint32_t> entryOfRow;
};

/// The shown rows whose parts meet now, worst first.
std::vector<Clash> markersOf(const Arrangement& arrangement);

}  // namespace clashpoint
