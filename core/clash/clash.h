#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <tuple>
#include <vector>

#include "core/scene/scene.h"

namespace clashpoint {

/// docs/verdicts.md defines each. Contact is the answer to the quick question, and stands for any of the first five.
enum class Kind : std::uint8_t { Duplicate, Contained, Hard, Crossing, Touch, Clearance, Contact };

/// The word for it in reports: "hard".
std::string_view name(Kind kind);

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

/// 1 mm if either is an IFC model, else 0.05 mm; raised to their meshing error and rounding.
double defaultTolerance(const Model& a, const Model& b);

/// The tolerance that a query applies to a pair.
double toleranceOf(const Scene& scene, const Query& query, PartId a, PartId b);

/// Touches are rows of every list, but clashes only in a clearance test.
inline bool isClash(Kind kind, const Query& query) { return kind != Kind::Touch || query.clearance > 0; }

}  // namespace clashpoint
