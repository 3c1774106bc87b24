#pragma once

#include "core/formats/ifc/geometry_pool.h"

namespace clashpoint::ifc {

/// Representation items, and where they stand.
struct PlacedItems {
  std::vector<GeometryPool::Number> items;
  GeometryPool::Number placement = 0;

  auto operator<=>(const PlacedItems&) const = default;
};

/// The unit of meshing: one item of a body, less the openings of its element. Asking for items one by one shows
/// when IfcConvert fails on one, which it would otherwise leave out of the element without a word.
struct Solid {
  PlacedItems material;
  std::vector<PlacedItems> openings;

  auto operator<=>(const Solid&) const = default;
};

}  // namespace clashpoint::ifc
