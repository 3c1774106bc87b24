// Assimp rounds DXF to floats, ignores its unit, merges all of a layer into one part and drops solids in silence.

#include <fmt/format.h>

#include <numbers>
#include <set>

#include "core/formats/dxf/drawing.h"
#include "core/formats/model_builder.h"
#include "core/formats/primitives.h"
#include "core/formats/readers.h"

namespace clashpoint {
namespace dxf {
namespace {

/// By the value of $INSUNITS.
constexpr std::array kMetresPerUnit = {
    0.0,  0.0254, 0.3048, 1609.344, 1e-3,  1e-2, 1.0, 1e3, 2.54e-8, 2.54e-5,       0.9144,       1e-10,
    1e-9, 1e-6,   0.1,    10.0,     100.0, 1e9,  0.0, 0.0, 0.0,     1200.0 / 3937, 100.0 / 3937, 3600.0 / 3937};

/// These never have a body. Any other type may have one: ACIS solids, or the walls and ducts of an add-on.
const std::set<std::string_view> kMarkTypes = {"ACAD_TABLE",
                                               "ARCALIGNEDTEXT",
                                               "ARC_DIMENSION",
                                               "ATTDEF",
                                               "ATTRIB",
                                               "CAMERA",
                                               "DGNUNDERLAY",
                                               "DIMENSION",
                                               "DWFUNDERLAY",
                                               "GEOPOSITIONMARKER",
                                               "HATCH",
                                               "IMAGE",
                                               "LARGE_RADIAL_DIMENSION",
                                               "LEADER",
                                               "LIGHT",
                                               "MLEADER",
                                               "MPOLYGON",
                                               "MTEXT",
                                               "MULTILEADER",
                                               "OLE2FRAME",
                                               "OLEFRAME",
                                               "PDFUNDERLAY",
                                               "POINT",
                                               "RAY",
                                               "RTEXT",
                                               "SECTIONOBJECT",
                                               "SEQEND",
                                               "SHAPE",
                                               "TEXT",
                                               "TOLERANCE",
                                               "VERTEX",
                                               "VIEWPORT",
                                               "WIPEOUT",
                                               "XLINE"};
const std::set<std::string_view> kFlatTypes = {"ARC",   "CIRCLE",   "ELLIPSE", "HELIX",  "LINE", "LWPOLYLINE",
                                               "MLINE", "POLYLINE", "SOLID",   "SPLINE", "TRACE"};

Frame frameOf(const Drawing& drawing) {
  const bool stated = drawing.unit > 0 && drawing.unit < std::ssize(kMetresPerUnit) && kMetresPerUnit[drawing.unit] > 0;
  return stated ? Frame{kMetresPerUnit[drawing.unit]} : Frame::assuming(Unit::Metre);
}

/// AutoCAD's colour index: six plain colours, then 24 hues in ten shades each. Its greys get our own.
Colour indexedColour(int index) {
  if (index < 1 || (index > 6 && index < 10) || index > 249) return {};
  const int wheelStep = index < 10 ? 4 * (index - 1) : index / 10 - 1;
  const int shadeStep = index < 10 ? 0 : index % 10 / 2;
  const double palest = index >= 10 && index % 2 == 1 ? 0.5 : 0;
  const auto channel = [&](int peak) {
    const double share = std::clamp(2 - std::abs(std::remainder(wheelStep - peak, 24)) / 4, 0.0, 1.0);
    return (1 - 0.17 * shadeStep) * std::lerp(palest, 1, share);
  };
  return colourFrom(channel(0), channel(8), channel(16));
}

/// The axes that DXF derives from an entity's extrusion direction.
Affine ownAxes(const Record& entity) {
  const Vec3 z = normalize(entity.point(210, {0, 0, 1}));
  const bool nearlyUpright = std::abs(z.x) < 1.0 / 64 && std::abs(z.y) < 1.0 / 64;
  const Vec3 x = normalize(cross(nearlyUpright ? Vec3(0, 1, 0) : Vec3(0, 0, 1), z));
  return {Mat3(x, cross(z, x), z)};
}

void addOutline(Mesh& mesh, Primitive kind, std::vector<Vec3> points) {
  points.erase(std::unique(points.begin(), points.end()), points.end());
  std::vector<std::uint32_t> corners;
  for (const Vec3& point : points) {
    corners.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
    mesh.vertices.push_back(point);
  }
  addPrimitive(mesh, kind, corners);
}

void addPolyface(Mesh& mesh, std::span<const Record> vertices) {
  const auto isFace = [](const Record& vertex) { return (vertex.integer(70) & 192) == 128; };
  for (const Record& vertex : vertices) {
    if (!isFace(vertex)) mesh.vertices.push_back(vertex.point(10));
  }
  for (const Record& face : vertices) {
    std::vector<std::uint32_t> corners;
    // A minus hides the edge.
    for (int code = 71; isFace(face) && code <= 74 && face.integer(code) != 0; ++code)
      corners.push_back(std::abs(face.integer(code)) - 1);
    addPrimitive(mesh, Primitive::Polygon, corners);
  }
}

void addGrid(Mesh& mesh, const Record& header, std::span<const Record> vertices) {
  const bool smoothed = (header.integer(70) & 4) != 0;
  for (const Record& vertex : vertices) {
    if (!smoothed || (vertex.integer(70) & 8) != 0) mesh.vertices.push_back(vertex.point(10));
  }
  const std::uint32_t rows = std::max(1, header.integer(smoothed ? 73 : 71));
  const std::uint32_t columns = std::max(1, header.integer(smoothed ? 74 : 72));
  const auto at = [&](std::uint32_t row, std::uint32_t column) { return row % rows * columns + column % columns; };
  if (std::uint64_t{rows} * columns > mesh.vertices.size()) refuseDamaged("a polygon mesh lacks vertices");
  for (std::uint32_t i = 0; i < ((header.integer(70) & 1) != 0 ? rows : rows - 1); ++i) {
    for (std::uint32_t j = 0; j < ((header.integer(70) & 32) != 0 ? columns : columns - 1); ++j) {
      addPrimitive(mesh, Primitive::Polygon, std::array{at(i, j), at(i + 1, j), at(i + 1, j + 1), at(i, j + 1)});
    }
  }
}

/// Its points follow the code 92, and after 93 each face has its size and then its corners.
void addMeshEntity(Mesh& mesh, const Record& entity) {
  const auto end = entity.tags.end();
  auto tag = std::ranges::find(entity.tags, 92, &Tag::code);
  for (; tag != end && tag->code != 93; ++tag) {
    if (tag->code == 10) mesh.vertices.emplace_back(0);
    if (!mesh.vertices.empty() && tag->code % 10 == 0 && tag->code >= 10 && tag->code <= 30) {
      mesh.vertices.back()[tag->code / 10 - 1] = numberIn(*tag);
    }
  }
  if (tag == end) return;
  const auto whole = [](const Tag& item) { return static_cast<std::uint32_t>(std::clamp(numberIn(item), 0.0, 4e9)); };
  std::vector<std::uint32_t> list;
  for (const std::uint32_t count = whole(*tag++); tag != end && tag->code == 90 && list.size() < count; ++tag)
    list.push_back(whole(*tag));
  for (std::span<const std::uint32_t> rest = list; !rest.empty(); rest = rest.subspan(1 + rest[0])) {
    if (rest[0] >= rest.size()) refuseDamaged("a mesh lacks corners");
    addPrimitive(mesh, Primitive::Polygon, rest.subspan(1, rest[0]));
  }
}

/// What a block holds: a part for each mesh, one for the loose faces of each layer, and other blocks.
struct Contents {
  std::vector<std::pair<std::string_view, ModelBuilder::ShapeId>> parts;
  std::vector<const Record*> inserts;

  bool isOnePart() const { return parts.size() == 1 && inserts.empty(); }
};

class Reader {
 public:
  explicit Reader(const Drawing& drawing) : drawing_(drawing), builder_(frameOf(drawing)) {}

  Reading read() {
    countNodes(drawing_.modelSpace, 0);
    placeContents(contentsOf(drawing_.modelSpace), kNoIndex, {});
    if (flat_ > 0)
      builder_.model().notes.push_back(
          fmt::format("Its {} lines, curves and fills are drawing, and are not checked.", flat_));
    return builder_.finish();
  }

 private:
  static std::string_view layerOf(const Record& entity) { return entity.text(8).empty() ? "0" : entity.text(8); }

  Colour colourOf(const Record& entity) const {
    if (const int rgb = entity.integer(420, -1); rgb >= 0) {
      return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
              static_cast<std::uint8_t>(rgb)};
    }
    constexpr int kByLayer = 256;
    const auto layer = drawing_.layerColours.find(layerOf(entity));
    const int index = entity.integer(62, kByLayer);
    return indexedColour(index == kByLayer && layer != drawing_.layerColours.end() ? layer->second : index);
  }

  const Contents& contentsOf(const Block& block) {
    if (contents_.contains(&block)) return contents_[&block];
    Contents& contents = contents_[&block];
    std::map<std::string_view, Mesh> looseFaces;
    for (auto entity = block.entities.begin(); entity != block.entities.end(); ++entity) {
      const auto addPart = [&](Mesh mesh, const char* fault = "") {
        mesh.colours = {{0, colourOf(*entity)}};
        contents.parts.emplace_back(layerOf(*entity), builder_.addShape(std::move(mesh), 0, fault));
      };
      Mesh mesh;
      if (entity->integer(67) == 1) continue;  // on a sheet of paper
      if (entity->type == "3DFACE") {
        paint(looseFaces[layerOf(*entity)], colourOf(*entity));
        addOutline(looseFaces[layerOf(*entity)], Primitive::Polygon,
                   {entity->point(10), entity->point(11), entity->point(12),
                    entity->point(entity->text(13).empty() ? 12 : 13)});
      } else if (entity->type == "POLYLINE" && (entity->integer(70) & (16 | 64)) != 0) {
        const std::span vertices(entity + 1, std::find_if(entity + 1, block.entities.end(),
                                                          [](const Record& r) { return r.type != "VERTEX"; }));
        (entity->integer(70) & 64) != 0 ? addPolyface(mesh, vertices) : addGrid(mesh, *entity, vertices);
        // Some exporters write each face as a mesh of its own.
        if (mesh.triangles.size() > 2) {
          addPart(std::move(mesh));
        } else {
          paint(looseFaces[layerOf(*entity)], colourOf(*entity));
          addTransformed(looseFaces[layerOf(*entity)], mesh, {});
        }
      } else if (entity->type == "MESH") {
        addMeshEntity(mesh, *entity);
        addPart(std::move(mesh));
      } else if (entity->type == "INSERT") {
        contents.inserts.push_back(&*entity);
      } else if (kFlatTypes.contains(entity->type) && entity->number(39) != 0) {
        addPart({}, "It is a line or curve with a thickness. Export it as a mesh.");
      } else if (kFlatTypes.contains(entity->type)) {
        ++flat_;
      } else if (!kMarkTypes.contains(entity->type)) {
        addPart({},
                "It is a solid or object that only its own program can read. Export it as a mesh, or as STEP or IFC.");
      }
    }
    for (auto& [layer, mesh] : looseFaces) contents.parts.emplace_back(layer, builder_.addShape(std::move(mesh)));
    return contents;
  }

  /// Blocks multiply, so a small file may hold far too many. Counting finds that out before memory is spent on it.
  double countNodes(const Block& block, std::size_t depth) {
    checkNesting(depth);
    if (const auto known = nodeCounts_.find(&block); known != nodeCounts_.end()) return known->second;
    const Contents& contents = contentsOf(block);
    auto count = static_cast<double>(contents.parts.size());
    for (const Record* insert : contents.inserts) {
      const auto inner = drawing_.blocks.find(lowerCase(insert->text(2)));
      if (inner == drawing_.blocks.end()) continue;
      const double each = countNodes(inner->second, depth + 1) + (contentsOf(inner->second).isOnePart() ? 0 : 1);
      count += each * std::max(1, insert->integer(70)) * std::max(1, insert->integer(71));
    }
    checkNodeCount(count);
    return nodeCounts_[&block] = count;
  }

  void placeContents(const Contents& contents, std::uint32_t parent, const Affine& transform) {
    for (const auto& [layer, shape] : contents.parts) {
      builder_.addNode(parent, layer);
      builder_.place(shape, transform);
    }
    for (const Record* insert : contents.inserts) placeInsert(*insert, parent, transform);
  }

  void placeInsert(const Record& insert, std::uint32_t parent, const Affine& outer) {
    const auto block = drawing_.blocks.find(lowerCase(insert.text(2)));
    if (block == drawing_.blocks.end() || (!block->second.external.empty() && block->second.entities.empty())) {
      return builder_.addSkipped(insert.text(2),
                                 "Its block is not in this file. Bind external references before exporting.", parent);
    }
    const Contents& contents = contentsOf(block->second);
    const Affine anchor = outer * ownAxes(insert) * Affine::shift(insert.point(10)) *
                          Affine::of(Placement::turn({0, 0, 1}, insert.number(50) * std::numbers::pi / 180));
    const Affine scale = Affine::scale({insert.number(41, 1), insert.number(42, 1), insert.number(43, 1)});
    for (int row = 0; row < std::max(1, insert.integer(71)); ++row) {
      for (int column = 0; column < std::max(1, insert.integer(70)); ++column) {
        const Affine transform = anchor * Affine::shift({column * insert.number(44), row * insert.number(45), 0}) *
                                 scale * Affine::shift(-block->second.base);
        const std::uint32_t node = builder_.addNode(parent, insert.text(2));
        if (contents.isOnePart()) {
          builder_.place(contents.parts[0].second, transform);
        } else {
          placeContents(contents, node, transform);
        }
      }
    }
  }

  const Drawing& drawing_;
  ModelBuilder builder_;
  std::map<const Block*, Contents> contents_;
  std::map<const Block*, double> nodeCounts_;
  std::size_t flat_ = 0;
};

}  // namespace
}  // namespace dxf

Reading readDxf(Input& input) {
  const std::string text = input.bytes();
  return dxf::Reader(dxf::parseDrawing(text, input)).read();
}

}  // namespace clashpoint
