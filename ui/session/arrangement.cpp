#include "ui/session/arrangement.h"

#include <QCollator>
#include <numeric>

#include "ui/common/text.h"

namespace clashpoint {
namespace {

/// The place of each text among them all, in the user's alphabet and with "Pipe 2" before "Pipe 10".
std::vector<double> alphabeticalRanks(std::span<const std::string_view> texts) {
  std::unordered_map<std::string_view, double> ranks;
  std::vector<std::pair<QCollatorSortKey, std::string_view>> sorted;
  // The C locale's collation knows neither numbers nor letter case.
  QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
  collator.setNumericMode(true);
  for (const std::string_view text : texts) {
    if (ranks.try_emplace(text).second) sorted.emplace_back(collator.sortKey(qt(text)), text);
  }
  std::ranges::sort(sorted, [](const auto& a, const auto& b) { return a.first < b.first; });
  for (std::size_t place = 0; place < sorted.size(); ++place) ranks[sorted[place].second] = static_cast<double>(place);
  std::vector<double> result;
  result.reserve(texts.size());
  for (const std::string_view text : texts) result.push_back(ranks[text]);
  return result;
}

/// Sorts things that each show a row's values, and its name or else a title.
template <class Item, class RowOf, class NameOf>
void sortAsShown(std::vector<Item>& items, const RowOrder& order, const RowOf& rowOf, const NameOf& nameOf) {
  std::vector<double> keys(items.size());
  if (order.key == RowOrder::Key::Name) {
    std::vector<std::string_view> names(items.size());
    std::ranges::transform(items, names.begin(), nameOf);
    keys = alphabeticalRanks(names);
  } else {
    std::ranges::transform(items, keys.begin(), [&](const Item& item) {
      const Row& row = rowOf(item);
      return order.key == RowOrder::Key::Severity ? severity(row) : static_cast<double>(row.status);
    });
  }
  std::vector<std::pair<double, std::uint32_t>> places;
  places.reserve(keys.size());
  for (const double key : keys) places.emplace_back(order.descending ? -key : key, places.size());
  std::ranges::sort(places);
  std::vector<Item> sorted;
  sorted.reserve(items.size());
  for (const auto& [key, place] : places) sorted.push_back(std::move(items[place]));
  items = std::move(sorted);
}

}  // namespace

Arrangement::Arrangement(std::shared_ptr<const Listing> source, RowFilter wanted, const RowOrder& order,
                         const Progress& progress)
    : listing(std::move(source)), filter(std::move(wanted)), entryOfRow(listing->rows.size(), kNoIndex) {
  const auto rowAt = [this](std::uint32_t row) -> const Row& { return listing->rows[row]; };
  const auto nameAt = [&](std::uint32_t row) { return listing->review.part(rowAt(row), Side::A).name; };

  RowMatcher matches(filter, listing->review);
  std::vector<std::uint32_t> shown;
  for (std::uint32_t row = 0; row < listing->rows.size(); ++row) {
    if (row % 4096 == 0) progress.throwIfCancelled();
    if (matches(rowAt(row))) shown.push_back(row);
  }
  sortAsShown(shown, order, rowAt, nameAt);
  progress.throwIfCancelled();

  // A group stands where its first row would.
  std::vector<std::uint32_t> entryOfGroup(listing->groups.list.size(), kNoIndex);
  for (const std::uint32_t row : shown) {
    const std::uint32_t group = order.grouped ? listing->groups.ofRow[row] : kNoIndex;
    std::uint32_t alone = kNoIndex;
    std::uint32_t& entry = group == kNoIndex ? alone : entryOfGroup[group];
    if (entry == kNoIndex) {
      entry = static_cast<std::uint32_t>(entries.size());
      entries.push_back({group == kNoIndex ? nullptr : &listing->groups.list[group]});
    }
    ++entries[entry].count;
    entryOfRow[row] = entry;
  }
  std::uint32_t first = 0;
  for (Entry& entry : entries) {
    if (entry.count == 1 && entry.group != nullptr && !entry.group->byHand) entry.group = nullptr;
    entry.first = first;
    first += std::exchange(entry.count, 0);
  }
  rows.resize(shown.size());
  for (const std::uint32_t row : shown) {
    Entry& entry = entries[entryOfRow[row]];
    rows[entry.first + entry.count++] = row;
  }
  if (order.key != RowOrder::Key::Name) return;

  // Groups show their titles, so they are sorted by those.
  sortAsShown(
      entries, order, [&](const Entry& entry) -> const Row& { return rowAt(rows[entry.first]); },
      [&](const Entry& entry) {
        return entry.group != nullptr ? std::string_view(entry.group->title) : nameAt(rows[entry.first]);
      });
  for (std::uint32_t entry = 0; entry < entries.size(); ++entry) {
    for (const std::uint32_t row : rowsOf(entries[entry])) entryOfRow[row] = entry;
  }
}

std::vector<Clash> markersOf(const Arrangement& arrangement) {
  std::vector<Clash> markers;
  for (const std::uint32_t index : arrangement.rows) {
    if (const Row& row = arrangement.listing->rows[index]; row.live()) markers.push_back(row);
  }
  std::ranges::stable_sort(markers, std::greater(), severity);
  return markers;
}

}  // namespace clashpoint
