#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace clashpoint {

/// One thing to ask of a part.
struct Condition {
  enum class Field : std::uint8_t {
    Model,     ///< the model's name or key
    Subtree,   ///< the id or name of the part's node or of any node above it
    Class,     ///< its IFC class, or a class that this is derived from
    Storey,    ///< the name of its storey
    System,    ///< the name of a system that it belongs to
    Name,      ///< its own name
    Property,  ///< the value of `property`
  };

  Field field = Field::Name;
  /// For Field::Property: "FireRating", or "Pset_WallCommon.FireRating".
  std::string property;
  /// One of them must match. `*` stands for any text and `?` for one character; the case of A to Z is ignored.
  std::vector<std::string> patterns;
  bool negated = false;

  bool operator==(const Condition&) const = default;
};

/// A set of parts, described so that it still holds after a new export. With no conditions it is every part.
struct Selector {
  std::vector<Condition> conditions;
  /// Whether one condition is enough, instead of all.
  bool any = false;

  bool operator==(const Selector&) const = default;
};

/// Reads `class = IfcWall, IfcSlab and storey != "Level 1"`, or `all`. Throws Error.
Selector parseSelector(std::string_view text);

/// The text that parseSelector() reads.
std::string toText(const Selector& selector);

/// The pattern that matches just this text, whatever characters it holds.
std::string literalPattern(std::string_view text);

/// Whether the whole text matches one of Condition::patterns.
bool matchesPattern(std::string_view pattern, std::string_view text);

}  // namespace clashpoint
