#pragma once

#include "core/formats/ifc/solid.h"

namespace clashpoint::ifc {

/// Writes the small IFC files that IfcConvert is given in place of the user's. They hold geometry alone, under a
/// project and units of our making, so that nothing else in the user's file can slow or mislead it.
class JobWriter {
 public:
  JobWriter(const Entities& file, const Units& units, const GeometryPool& pool);

  /// An element for each solid, whose GlobalId is the solid's place in the list, padded with zeros.
  std::string write(std::span<const Solid* const> solids) const;

 private:
  std::string schema_;
  Units units_;
  double precision_;
  const GeometryPool& pool_;
};

}  // namespace clashpoint::ifc
