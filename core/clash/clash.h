#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <tuple>
#include <vector>

#include "core/scene/scene.h"

namespace clashpoint {

/// docs/verdicts.md defines each. Contact is the answer to the quick question, and stands for any of the first five.
enum class Kind : std::uint8_t { Duplicate, Contained, Hard, Crossing, Touch, Clearance, Contact };

inline constexpr std::array<std::string_view, 7> kKindNames{"duplicate", "contained", "hard",   "crossing",
                                                            "touch",     "clearance", "contact"};

/// The word for it in reports: "hard".
constexpr std::string_view name(Kind kind) { return kKindNames.at(static_cast<std::size_t>(kind)); }

/// Whether the parts take up the same space, as opposed to touching or standing too close.
constexpr bool interferes(Kind kind) { return kind <= Kind::Crossing; }

struct Verdict {
  Kind kind = Kind::Touch;
  /// For Hard and Contained; otherwise 0.
  double depth = 0;
  /// For Clearance; otherwise 0.
  double gap = 0;
  /// Where the parts meet: the deepest point if there is a depth, the nearest point of `a` if there is a gap.
  Vec3 point{};
  /// The other end of the depth or the gap. The same as `point` if there is neither.
  Vec3 opposite{};

  bool operator==(const Verdict&) const = default;
};

/// One row of the raw list. Lists are sorted by query, then a, then b.
struct Clash : Verdict {
  /// Which of the queries found it.
  std::uint32_t query = 0;
  /// `a` is from the query's set A. Where both orders are possible, a < b.
  PartId a = 0;
  PartId b = 0;

  bool operator==(const Clash&) const = default;
};

/// The order of the raw list.
inline bool listedBefore(const Clash& one, const Clash& other) {
  return std::tie(one.query, one.a, one.b) < std::tie(other.query, other.a, other.b);
}

/// The row of a raw list that has this one's query and parts; null if there is none.
inline const Clash* findPair(std::span<const Clash> list, const Clash& clash) {
  const auto found = std::lower_bound(list.begin(), list.end(), clash, listedBefore);
  return found == list.end() || listedBefore(clash, *found) ? nullptr : &*found;
}

enum class Effort : std::uint8_t {
  /// Stops once the kind is known. A depth is then only a lower bound, and a gap an upper one.
  KindOnly,
  Measure,
};

/// One flag per part of the scene. Left empty, it stands for every part.
using PartSet = std::vector<bool>;

/// Which pairs to test, and how strictly.
struct Query {
  PartSet a;
  PartSet b;
  /// Used as given. Without it, each pair gets defaultTolerance().
  std::optional<double> tolerance;
  /// The gap that parts must keep; 0 for none.
  double clearance = 0;
  /// The quick question: Kind::Contact for each pair that meets, comes within the tolerance or is nested.
  bool contactOnly = false;

  bool operator==(const Query&) const = default;
};

inline bool holds(const PartSet& set, PartId part) { return set.empty() || set[part]; }

/// Two parts in the order in which a query lists them, if it tests them at all.
inline std::optional<std::pair<PartId, PartId>> orderIn(const Query& query, PartId one, PartId other) {
  const auto [low, high] = std::minmax(one, other);
  if (holds(query.a, low) && holds(query.b, high)) return std::pair(low, high);
  if (holds(query.a, high) && holds(query.b, low)) return std::pair(high, low);
  return std::nullopt;
}

/// 1 mm if either is an IFC model, else 0.05 mm; raised to their meshing error and rounding.
double defaultTolerance(const Model& a, const Model& b);

/// The tolerance that a query applies to a pair.
double toleranceOf(const Scene& scene, const Query& query, PartId a, PartId b);

/// Whether a clash of this kind is only about distance, which the window shows in amber and not in red.
constexpr bool isTooClose(Kind kind) { return kind == Kind::Clearance || kind == Kind::Touch; }

/// Touches are rows of every list, but clashes only in a clearance test.
inline bool isClash(Kind kind, const Query& query) { return kind != Kind::Touch || query.clearance > 0; }

}  // namespace clashpoint
