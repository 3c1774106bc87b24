#pragma once

#include "core/formats/affine.h"
#include "core/formats/ifc/entities.h"

namespace clashpoint::ifc {

/// Why one element cannot be checked. It is a sentence, and does not stop the others.
class Fault : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

inline constexpr const char* kMissingEntity = "Its geometry refers to an entity that the file lacks.";

struct Units {
  std::optional<double> metresPerLength;
  std::optional<double> radiansPerAngle;
};

Units unitsOf(const Entities& file);

struct MapConversion {
  Placement placement;
  double scale = 1;
};

/// In metres, from IfcMapConversion or, in IFC 2x3, the property set that stands in for it.
std::optional<MapConversion> mapConversionOf(const Entities& file, double metresPerLength);

// These are in the file's unit, and throw Fault.

/// Nothing if it runs along an alignment, which is left to IfcConvert.
std::optional<Affine> objectPlacement(Value placement);

/// From the mapped representation to the one that holds the IfcMappedItem.
Affine mapping(Value mappedItem);

}  // namespace clashpoint::ifc
