#pragma once

#include <algorithm>
#include <vector>

namespace clashpoint {

/// Sorts the items and drops the repeats.
template <class Item>
void sortUnique(std::vector<Item>& items) {
  if (!std::ranges::is_sorted(items)) std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

}  // namespace clashpoint
