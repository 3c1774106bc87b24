#pragma once

#include "core/formats/ifc/job_file.h"

namespace clashpoint::ifc {

struct MeshedSolid {
  enum class Outcome : std::uint8_t { Meshed, Failed, Crashed, Stalled };

  Outcome outcome = Outcome::Failed;
  /// In metres, where the solid stands.
  Mesh mesh;
};

/// Has IfcConvert mesh the solids, in as many processes at once as the input has threads.
/// A solid on which it crashes or hangs costs only that solid.
std::vector<MeshedSolid> meshSolids(std::span<const Solid> solids, const GeometryPool& pool, const JobWriter& writer,
                                    const Input& input);

}  // namespace clashpoint::ifc
