#pragma once

#include "core/formats/ifc/entities.h"

namespace clashpoint::ifc {

/// The mesh of an item that the file itself gives as flat faces, in the file's unit. Nothing for any other item,
/// or a faulty one. IfcConvert is slow with these in its exact kernel, and turns their shells over in its quick one.
std::optional<Mesh> meshOfFacets(Value item);

}  // namespace clashpoint::ifc
