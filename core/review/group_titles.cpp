#include "core/review/group_titles.h"

#include <fmt/core.h>
#include <tsl/robin_set.h>

#include "core/review/causes.h"
#include "core/review/text.h"

namespace clashpoint {
namespace {

/// Some parts, and the narrowest words that fit them all.
class Party {
 public:
  explicit Party(const PartText& first) : first_(first), stem_(nameStem(first.name)) {}

  /// How well the part fits in.
  int likeness(const PartText& part) const {
    return (part.model == first_.model ? 8 : 0) + (part.type == first_.type ? 4 : 0) +
           (nameStem(part.name) == stem_ ? 2 : 0) + (part.id.data() == first_.id.data() ? 16 : 0);
  }

  void add(const PartText& part) {
    members_.insert(part.id.data());
    oneModel_ = oneModel_ && part.model == first_.model;
    oneType_ = oneType_ && part.type == first_.type;
    oneStem_ = oneStem_ && nameStem(part.name) == stem_;
  }

  std::size_t size() const { return members_.size(); }

  std::string text() const {
    if (size() == 1) return std::string(!first_.name.empty() ? first_.name : first_.id);
    if (oneStem_ && !stem_.empty()) return fmt::format("{} × {}", withCommas(size()), stem_);
    if (oneType_ && !first_.type.empty()) return fmt::format("{} × {}", withCommas(size()), first_.type);
    return oneModel_ ? fmt::format("{} of {}", counted(size(), "part"), first_.model) : counted(size(), "part");
  }

 private:
  PartText first_;
  std::string_view stem_;
  tsl::robin_set<const void*> members_;  // the address of its id stands for a part
  bool oneModel_ = true;
  bool oneType_ = true;
  bool oneStem_ = true;
};

std::string partiesTitle(const Review& review, std::span<const Row> rows, std::span<const std::uint32_t> members) {
  const Row& worst = rows[members.front()];
  Party one(review.part(worst, Side::A));
  Party other(review.part(worst, Side::B));
  bool allDuplicates = true;
  bool allNear = true;
  for (const std::uint32_t member : members) {
    PartText a = review.part(rows[member], Side::A);
    PartText b = review.part(rows[member], Side::B);
    if (one.likeness(b) + other.likeness(a) > one.likeness(a) + other.likeness(b)) std::swap(a, b);
    one.add(a);
    other.add(b);
    allDuplicates = allDuplicates && rows[member].kind == Kind::Duplicate;
    allNear = allNear && (rows[member].kind == Kind::Clearance || rows[member].kind == Kind::Touch);
  }
  if (other.size() == 1 && one.size() > 1) std::swap(one, other);
  const std::string_view link = allDuplicates ? "duplicated by" : allNear ? "too close to" : "against";
  return fmt::format("{} {} {}", one.text(), link, other.text());
}

}  // namespace

std::string storeyTitle(const Review& review, const Row& row) {
  std::string_view storey = review.part(row, Side::A).storey;
  if (storey.empty()) storey = review.part(row, Side::B).storey;
  return std::string(storey.empty() ? "No storey" : storey);
}

std::string classesTitle(const Review& review, const Row& row) {
  const auto classOf = [&](Side side) {
    const PartText part = review.part(row, side);
    return part.type.empty() ? part.model : part.type;
  };
  const auto [first, second] = std::minmax({classOf(Side::A), classOf(Side::B)});
  return fmt::format("{} against {}", first, second);
}

std::string titleOf(const Review& review, std::span<const Row> rows, std::span<const std::uint32_t> members,
                    GroupBy by) {
  const Row& worst = rows[members.front()];
  if (by == GroupBy::Storey) return storeyTitle(review, worst);
  if (by == GroupBy::Classes) return classesTitle(review, worst);
  if (by == GroupBy::Distance && members.size() > 1) {
    return fmt::format("{}, and {} nearby", partiesTitle(review, rows, members.first(1)),
                       withCommas(members.size() - 1));
  }
  return partiesTitle(review, rows, members);
}

}  // namespace clashpoint
