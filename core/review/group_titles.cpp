#include "core/review/group_titles.h"

#include <fmt/core.h>
#include <tsl/robin_set.h>

#include "core/review/causes.h"
#include "core/review/ifc_classes.h"
#include "core/review/text.h"

namespace clashpoint {
namespace {

/// The fields that two names start with, where colons divide them, as in Revit's "Family:Type".
std::string_view commonFields(std::string_view one, std::string_view other) {
  const std::size_t same = std::ranges::mismatch(one, other).in1 - one.begin();
  const auto endsField = [&](std::string_view name) { return same == name.size() || name[same] == ':'; };
  if (endsField(one) && endsField(other)) return one.substr(0, same);
  const std::size_t colon = one.substr(0, same).rfind(':');
  return colon == std::string_view::npos ? std::string_view() : one.substr(0, colon);
}

/// Some parts, and the narrowest words that fit them all.
class Party {
 public:
  explicit Party(const PartText& first) : first_(first), stem_(nameStem(first.name)), type_(plainClass(first.type)) {}

  /// How well the part fits in.
  int likeness(const PartText& part) const {
    if (part.id.data() == first_.id.data()) return 16;
    return (part.model == first_.model ? 4 : 0) + (plainClass(part.type) == plainClass(first_.type) ? 2 : 0) +
           (part.name.starts_with(stem_) ? 1 : 0);
  }

  void add(const PartText& part) {
    // The address of its id stands for a part.
    if (!members_.insert(part.id.data()).second) return;
    oneModel_ = oneModel_ && part.model == first_.model;
    if (plainClass(part.type) != type_) type_ = {};
    if (!stem_.empty()) stem_ = commonFields(stem_, nameStem(part.name));
  }

  std::size_t size() const { return members_.size(); }

  std::string text() const {
    if (size() == 1) return std::string(!first_.name.empty() ? first_.name : first_.id);
    if (!stem_.empty() || !type_.empty())
      return fmt::format("{} × {}", withCommas(size()), stem_.empty() ? type_ : stem_);
    return oneModel_ ? fmt::format("{} of {}", counted(size(), "part"), first_.model) : counted(size(), "part");
  }

 private:
  PartText first_;
  std::string_view stem_;
  std::string_view type_;
  bool oneModel_ = true;
  tsl::robin_set<const void*> members_;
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
    return part.type.empty() ? part.model : plainClass(part.type);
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
