#pragma once

#include <algorithm>
#include <vector>

namespace clashpoint {

/// Sorts the items and drops the repeats.
template <class Item>
void sortUnique(std::vector<Item>& items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

}  // namespace clashpoint
