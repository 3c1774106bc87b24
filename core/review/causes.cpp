#include "core/review/causes.h"

#include <tsl/robin_map.h>

#include <cmath>
#include <numeric>
#include <queue>

#include "core/review/hash.h"

namespace clashpoint {
namespace {

using Key = std::uint64_t;

/// Gives each open row, one whose group is 0, to one of the keys that it offers: the key with the most rows takes
/// them all, then the next, while a key has at least `least` rows left. This is the greedy set cover.
class Cover {
 public:
  static constexpr std::size_t kOffers = 3;

  void offer(std::uint32_t row, const std::array<Key, kOffers>& offered) {
    rows_.push_back(row);
    for (const Key key : offered) {
      const auto [place, isNew] = numbers_.try_emplace(key, static_cast<std::uint32_t>(keys_.size()));
      if (isNew) keys_.push_back({key});
      ++keys_[place->second].left;
      offers_.push_back(place->second);
    }
  }

  void settle(std::uint32_t least, std::vector<GroupId>& groups) {
    std::vector<std::uint32_t> starts(keys_.size() + 1);
    std::transform_inclusive_scan(keys_.begin(), keys_.end(), starts.begin(), std::plus(),
                                  [](const Candidate& candidate) { return candidate.left; });
    starts.back() = static_cast<std::uint32_t>(offers_.size());
    std::vector<std::uint32_t> members(offers_.size());
    for (std::uint32_t offer = 0; offer < offers_.size(); ++offer) members[--starts[offers_[offer]]] = offer / kOffers;

    // Ties go by the key, so that the order of the rows does not matter.
    std::priority_queue<std::tuple<std::uint32_t, Key, std::uint32_t>> queue;
    const auto enter = [&](std::uint32_t number) {
      if (keys_[number].left >= least) queue.emplace(keys_[number].left, keys_[number].key, number);
    };
    for (std::uint32_t number = 0; number < keys_.size(); ++number) enter(number);
    while (!queue.empty()) {
      const auto [size, key, number] = queue.top();
      queue.pop();
      if (size != keys_[number].left) {
        enter(number);
        continue;
      }
      for (std::uint32_t at = starts[number]; at < starts[number + 1]; ++at) {
        GroupId& group = groups[rows_[members[at]]];
        if (group != 0) continue;
        group = key | 1;
        for (std::size_t offer = 0; offer < kOffers; ++offer) --keys_[offers_[members[at] * kOffers + offer]].left;
      }
    }
  }

 private:
  struct Candidate {
    Key key;
    std::uint32_t left = 0;
  };

  tsl::robin_map<Key, std::uint32_t> numbers_;
  std::vector<Candidate> keys_;
  std::vector<std::uint32_t> rows_;
  std::vector<std::uint32_t> offers_;
};

/// What makes parts alike.
struct Likeness {
  /// The model and the class.
  Key trade = 0;
  /// Those and the stem of the name, if another part has it too: a name that is unique says nothing.
  Key family = 0;
};

std::vector<Likeness> likenesses(const Plan& plan) {
  std::vector<Likeness> parts;
  parts.reserve(plan.scene().partCount());
  tsl::robin_map<Key, std::uint32_t> sizes;
  for (std::size_t index = 0; index < plan.scene().models().size(); ++index) {
    const Model& model = *plan.scene().models()[index];
    const Key seed = hashOf(plan.entryOf(index).key);
    for (const Part& part : model.parts) {
      const Node& node = model.nodes[part.node];
      const Key trade = hashOf(node.type, seed);
      parts.push_back({trade, hashOf(nameStem(node.name), trade)});
      ++sizes[parts.back().family];
    }
  }
  for (Likeness& part : parts) {
    if (sizes[part.family] == 1) part.family = part.trade;
  }
  return parts;
}

/// The same for measures that agree to about two figures.
Key sizeClass(const Verdict& verdict) {
  const double millimetres = (verdict.depth + verdict.gap) * 1000;
  // The offset keeps round numbers, which are the common ones, away from the edges.
  return std::llround(std::log1p(millimetres) * 20 + 0.23);
}

std::vector<GroupId> freshCauses(const Plan& plan, std::span<const Row> rows) {
  const std::vector<Likeness> parts = likenesses(plan);
  std::vector<GroupId> groups(rows.size());
  const auto pass = [&](std::uint32_t least, bool sameSize) {
    Cover cover;
    for (std::uint32_t i = 0; i < rows.size(); ++i) {
      const Row& row = rows[i];
      if (groups[i] != 0 || !isGrouped(row) || !hasParts(row)) continue;
      const Key test = mix(plan.testOf(row.query).id, row.kind == Kind::Duplicate ? 1 : 0);
      const Key detail = mix(mixUnordered(parts[row.a].family, parts[row.b].family), test);
      cover.offer(i, {sameSize ? mix(detail, mix(static_cast<Key>(row.kind), sizeClass(row))) : row.id,
                      mix(mix(plan.digestOf(row.a), parts[row.b].trade), test),
                      mix(mix(plan.digestOf(row.b), parts[row.a].trade), test)});
    }
    cover.settle(least, groups);
  };
  pass(3, true);
  pass(2, false);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (groups[i] == 0 && isGrouped(rows[i])) groups[i] = mix(rows[i].id, 0) | 1;
  }
  return groups;
}

}  // namespace

std::string_view nameStem(std::string_view name) {
  constexpr std::string_view kNumbering = "0123456789 .:_-#()[]";
  std::size_t end = name.find_last_not_of(kNumbering) + 1;
  // A mark such as the J of "Joist J12" goes with its number.
  const bool marked = end > 2 && end < name.size() && name[end - 2] == ' ' && name[end] >= '0' && name[end] <= '9';
  if (marked) end -= 2;
  return end == 0 ? name : name.substr(0, end);
}

std::vector<GroupId> causesOf(const Review& review, std::span<const Row> rows) {
  std::vector<GroupId> recorded(rows.size());
  bool allRecorded = true;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (!isGrouped(rows[i])) continue;
    if (const Record* record = review.ledger().find(rows[i].id)) recorded[i] = record->group;
    allRecorded = allRecorded && recorded[i] != 0;
  }
  if (allRecorded) return recorded;

  std::vector<GroupId> groups = freshCauses(review.plan(), rows);
  if (review.ledger().records().empty()) return groups;
  // For each cause, the recorded group that holds most of it.
  tsl::robin_map<Key, std::uint32_t> shares;
  tsl::robin_map<GroupId, std::pair<std::uint32_t, GroupId>> heirs;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (recorded[i] == 0) continue;
    auto& heir = heirs[groups[i]];
    heir = std::max(heir, {++shares[mix(groups[i], recorded[i])], recorded[i]});
  }
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (recorded[i] != 0) {
      groups[i] = recorded[i];
    } else if (const auto heir = heirs.find(groups[i]); heir != heirs.end()) {
      groups[i] = heir->second.second;
    }
  }
  return groups;
}

std::vector<GroupId> busiestParts(const Review& review, std::span<const Row> rows) {
  std::vector<GroupId> groups(rows.size());
  Cover cover;
  for (std::uint32_t i = 0; i < rows.size(); ++i) {
    const Row& row = rows[i];
    if (isGrouped(row) && hasParts(row)) {
      cover.offer(i, {review.plan().digestOf(row.a), review.plan().digestOf(row.b), mix(row.id, 1)});
    }
  }
  cover.settle(1, groups);
  return groups;
}

}  // namespace clashpoint
