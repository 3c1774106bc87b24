#pragma once

#include "core/formats/ifc/entities.h"

namespace clashpoint::ifc {

class Colours {
 public:
  explicit Colours(const Entities& file);

  /// That of a representation item, or of the solid that it is cut from.
  std::optional<Colour> ofItem(Value item) const;

  /// For items with no style: that of the first material that has one, else one that is usual for the class.
  Colour ofElement(Value element, std::span<const Value> materials) const;

 private:
  /// By the index of an item or a material.
  std::unordered_map<std::uint32_t, Colour> colours_;
};

}  // namespace clashpoint::ifc
