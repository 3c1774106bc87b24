#pragma once

#include "core/formats/ifc/entities.h"

namespace clashpoint::ifc {

/// Looks up one kind of IFC relationship from one of its ends.
class Links {
 public:
  /// `from` and `to` are positions of attributes; each may hold an entity or a list of them.
  Links& add(const Entities& file, std::string_view relationship, std::size_t from, std::size_t to);

  std::span<const Value> of(Value entity) const;
  Value first(Value entity) const { return of(entity).empty() ? Value() : of(entity).front(); }

 private:
  std::unordered_map<std::uint32_t, std::vector<Value>> targets_;
};

/// The relationships that more than one part of the reader needs.
struct Structure {
  explicit Structure(const Entities& file);

  /// The IfcMaterials of the element, or else of its type.
  std::vector<Value> materialsOf(Value element) const;

  /// To what it is a piece of, and back.
  Links wholes;
  Links pieces;
  /// From an element to its openings, and back.
  Links openings;
  Links hosts;
  Links types;
  Links materials;
};

}  // namespace clashpoint::ifc
