#include "core/formats/gltf/draco.h"

#include <draco/compression/decode.h>

#include "core/formats/input.h"
#include "core/formats/primitives.h"

namespace clashpoint::gltf {

void addDracoTriangles(Mesh& mesh, std::string_view packed, std::uint32_t positions) {
  draco::DecoderBuffer buffer;
  buffer.Init(packed.data(), packed.size());
  draco::Mesh decoded;
  const bool sound = draco::Decoder().DecodeBufferToGeometry(&buffer, &decoded).ok();
  const draco::PointAttribute* points = sound ? decoded.GetAttributeByUniqueId(positions) : nullptr;
  if (!points) refuseDamaged("a Draco mesh cannot be unpacked");

  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (draco::PointIndex i(0); i < decoded.num_points(); ++i) {
    points->ConvertValue<double, 3>(points->mapped_index(i), &mesh.vertices.emplace_back(0).x);
  }
  for (draco::FaceIndex i(0); i < decoded.num_faces(); ++i) {
    const auto [a, b, c] = decoded.face(i);
    addPrimitive(mesh, Primitive::Triangles, std::array{first + a.value(), first + b.value(), first + c.value()});
  }
}

}  // namespace clashpoint::gltf
