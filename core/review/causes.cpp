#include "core/review/causes.h"

#include <tsl/robin_map.h>

#include <cmath>
#include <numeric>
#include <queue>

#include "core/base/parallel.h"
#include "core/review/hash.h"
#include "core/review/ifc_classes.h"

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

/// What makes parts alike, from the widest sense to the narrowest.
struct Likeness {
  /// The model and the class.
  Key trade = 0;
  /// The trade, or for a part with no class, the family.
  Key sort = 0;
  /// The trade and the stem of the name, or the first part of an IFC name like "Family:Type".
  Key family = 0;
};

std::vector<Likeness> likenesses(const Plan& plan) {
  std::vector<Likeness> parts(plan.scene().partCount());
  parallelFor(plan.scene().models().size(), 1, {}, {}, [&](std::size_t index) {
    const Model& model = *plan.scene().models()[index];
    const Key seed = hashOf(plan.entryOf(index).key);
    PartId id = plan.scene().firstPart(index);
    for (const Part& part : model.parts) {
      const Node& node = model.nodes[part.node];
      const Key trade = hashOf(plainClass(node.type), seed);
      const std::string_view stem = nameStem(node.name);
      const Key family = hashOf(node.type.empty() ? stem : stem.substr(0, stem.find(':')), trade);
      parts[id++] = {trade, node.type.empty() ? family : trade, family};
    }
  });
  return parts;
}

/// The same for measures that agree to about two figures.
Key sizeClass(const Verdict& verdict) {
  const double millimetres = (verdict.depth + verdict.gap) * 1000;
  // The offset keeps round numbers, which are the common ones, away from the edges.
  return std::llround(std::log1p(millimetres) * 20 + 0.23);
}

/// A cause is a detail that is repeated, or one part that meets many of one trade.
class CauseFinder {
 public:
  CauseFinder(const Plan& plan, std::span<const Row> rows)
      : plan_(plan), rows_(rows), parts_(likenesses(plan)), groups_(rows.size()) {}

  std::vector<GroupId> find() && {
    settle(3, &Likeness::sort);
    adoptStrays();
    // Twice may be chance, so it counts only for parts of the same name.
    settle(2, &Likeness::family);
    adoptStrays();
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      if (groups_[i] == 0 && isGrouped(rows_[i])) groups_[i] = groupOfOne(rows_[i]);
    }
    return std::move(groups_);
  }

 private:
  bool isLeft(std::size_t i) const { return groups_[i] == 0 && isGrouped(rows_[i]) && rows_[i].hasParts(); }

  /// Tests do not mix, and a duplicate is another matter than a collision.
  Key matter(const Row& row) const { return mix(plan_.testOf(row.query).id, row.kind == Kind::Duplicate ? 1 : 0); }

  Key hub(const Row& row, PartId centre, PartId other) const {
    return mix(mix(plan_.digestOf(centre), parts_[other].trade), matter(row));
  }

  void settle(std::uint32_t least, Key Likeness::* alike) {
    Cover cover;
    for (std::uint32_t i = 0; i < rows_.size(); ++i) {
      if (!isLeft(i)) continue;
      const Row& row = rows_[i];
      const Key detail =
          mix(mix(mixUnordered(parts_[row.a].*alike, parts_[row.b].*alike), sizeClass(row)), matter(row));
      cover.offer(i, {detail, hub(row, row.a, row.b), hub(row, row.b, row.a)});
    }
    cover.settle(least, groups_);
  }

  /// A clash that is left alone joins a group in which one of its parts already meets the other's trade.
  void adoptStrays() {
    tsl::robin_map<Key, GroupId> homes;
    std::vector<bool> strays(parts_.size());
    const auto forHubs = [&](std::size_t i, const auto& visit) {
      visit(rows_[i].a, rows_[i].b);
      visit(rows_[i].b, rows_[i].a);
    };
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      if (isLeft(i)) strays[rows_[i].a] = strays[rows_[i].b] = true;
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      if (groups_[i] == 0) continue;
      forHubs(i, [&](PartId centre, PartId other) {
        if (!strays[centre]) return;
        GroupId& home = homes[hub(rows_[i], centre, other)];
        home = std::max(home, groups_[i]);
      });
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      if (!isLeft(i)) continue;
      forHubs(i, [&](PartId centre, PartId other) {
        const auto home = homes.find(hub(rows_[i], centre, other));
        if (home != homes.end()) groups_[i] = std::max(groups_[i], home->second);
      });
    }
  }

  const Plan& plan_;
  std::span<const Row> rows_;
  std::vector<Likeness> parts_;
  std::vector<GroupId> groups_;
};

}  // namespace

GroupId groupOfOne(const Row& row) { return mix(row.id, 0) | 1; }

std::string_view nameStem(std::string_view name) {
  if (isGlobalId(name)) return {};
  constexpr std::string_view kDigits = "0123456789";
  constexpr std::string_view kBreaks = " .:_-#/([";
  const auto without = [](std::string_view text, std::string_view letters) {
    return text.substr(0, text.find_last_not_of(letters) + 1);
  };
  while (true) {
    const std::string_view unbracketed = without(name, ")]");
    std::string_view rest = without(unbracketed, kDigits);
    const std::string_view word = rest.substr(rest.find_last_of(kBreaks) + 1);
    // In "W410X60" the number is a size.
    if (rest.size() == unbracketed.size() || word.find_first_of(kDigits) != std::string_view::npos) return name;
    // The J of "Joist J12" goes with its number.
    if (word.size() == 1 && rest.size() > 1) rest.remove_suffix(1);
    name = without(rest, kBreaks);
  }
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

  std::vector<GroupId> groups = CauseFinder(review.plan(), rows).find();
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
    if (isGrouped(row) && row.hasParts()) {
      cover.offer(i, {review.plan().digestOf(row.a), review.plan().digestOf(row.b), mix(row.id, 1)});
    }
  }
  cover.settle(1, groups);
  return groups;
}

}  // namespace clashpoint
