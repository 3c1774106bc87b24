// IfcConvert does the meshing. The rest is read here, since it drops elements, units and map conversions in silence.

#include <fmt/format.h>

#include "core/formats/ifc/bodies.h"
#include "core/formats/ifc/meshing.h"
#include "core/formats/ifc/properties.h"
#include "core/formats/model_builder.h"
#include "core/formats/primitives.h"
#include "core/formats/readers.h"
#include "core/load/zip_archive.h"
#include "core/scene/ifc_hierarchy.h"

namespace clashpoint {
namespace ifc {
namespace {

using Outcome = MeshedSolid::Outcome;

std::string unzipped(std::string bytes) {
  if (!ZipArchive::recognises(bytes)) return bytes;
  ZipArchive archive(std::move(bytes));
  std::vector<std::string> names = archive.names();
  std::erase_if(names, [](const std::string& name) {
    return !lowerCase(name).ends_with(".ifc") || name.starts_with("__MACOSX/");
  });
  if (names.empty()) throw Unreadable("holds no .ifc file.");
  if (names.size() > 1) throw Unreadable(fmt::format("holds {} .ifc files. Unzip it and open those.", names.size()));
  return archive.read(names.front());
}

std::string_view causeOf(Outcome outcome) {
  if (outcome == Outcome::Crashed) return "crashed on";
  return outcome == Outcome::Stalled ? "made no progress with" : "could not mesh";
}

/// Puts the elements, their meshes and their relations together as a model.
class Assembler {
 public:
  Assembler(const Entities& file, const Structure& structure, const Bodies& bodies, std::span<const MeshedSolid> solids,
            const Units& units, const Input& input)
      : file_(file),
        structure_(structure),
        bodies_(bodies.ofElements()),
        solids_(solids),
        input_(input),
        fromMetres_(Affine::scale(Vec3(1 / units.metresPerLength.value_or(1)))),
        builder_(units.metresPerLength ? Frame{*units.metresPerLength} : Frame::assuming(Unit::Metre)),
        properties_(file, structure, builder_.model().propertySets) {}

  Reading assemble() {
    builder_.model().source = Source::Ifc;
    for (const std::uint32_t root : growTree()) addNode(root, kNoIndex);
    addRelations();
    addSystems();
    return builder_.finish();
  }

 private:
  /// Follows each element up to the project, whose children are the roots. A loop is cut where it closes.
  std::vector<std::uint32_t> growTree() {
    Links parents = structure_.wholes;
    parents.add(file_, "IFCRELCONTAINEDINSPATIALSTRUCTURE", 4, 5).add(file_, "IFCRELADHERESTOELEMENT", 5, 4);
    parents.add(file_, "IFCRELPROJECTSELEMENT", 5, 4);
    std::vector<std::uint32_t> roots;
    std::unordered_map<std::uint32_t, std::uint32_t> reachedFrom;
    for (const auto& [element, body] : bodies_) {
      for (Value entity(file_, element); reachedFrom.try_emplace(entity.index(), element).second;) {
        const Value parent = parents.first(entity);
        const auto seen = reachedFrom.find(parent.index());
        if (!parent || parent.type() == "IFCPROJECT" || (seen != reachedFrom.end() && seen->second == element)) {
          roots.push_back(entity.index());
          break;
        }
        children_[parent.index()].push_back(entity.index());
        entity = parent;
      }
    }
    return roots;
  }

  void addNode(std::uint32_t index, std::uint32_t parent) {
    const Value entity(file_, index);
    const std::string type = spelledClass(entity.type());
    const std::string name = entity[2].text();
    const std::uint32_t node = nodes_[index] = builder_.addNode(parent, name.empty() ? type : name);
    builder_.node(node).id = entity[0].text();
    builder_.node(node).type = type;
    builder_.node(node).propertySets = properties_.of(entity);
    if (const auto body = bodies_.find(index); body != bodies_.end()) place(body->second);
    input_.progress(1);

    std::vector<std::uint32_t> children = std::move(children_[index]);
    std::ranges::sort(children, {},
                      [&](std::uint32_t child) { return std::pair(elevationOf(Value(file_, child)), child); });
    for (const std::uint32_t child : children) addNode(child, node);
  }

  static double elevationOf(Value entity) {
    const double elevation = entity[9].number().value_or(0);
    return entity.type() != "IFCBUILDINGSTOREY" || std::isnan(elevation) ? kInfinity : elevation;
  }

  void place(const Body& body) {
    if (!body.fault.empty()) return builder_.skip(body.fault);
    std::vector<Body::Piece> pieces = body.pieces;
    Outcome worst = Outcome::Meshed;
    std::erase_if(pieces, [&](const Body::Piece& piece) {
      worst = std::max(worst, solids_[piece.solid].outcome);
      return solids_[piece.solid].outcome != Outcome::Meshed;
    });
    if (pieces.empty()) return builder_.skip(fmt::format("IfcConvert {} it.", causeOf(worst)));
    if (worst != Outcome::Meshed) {
      builder_.skip(fmt::format("IfcConvert {} {} of its {} solids. The rest of it is checked.", causeOf(worst),
                                body.pieces.size() - pieces.size(), body.pieces.size()));
    }
    // What all the pieces have in common belongs to the placement, so that more elements can share the mesh.
    const Affine common = pieces.front().toBody;
    const bool alike = std::ranges::all_of(pieces, [&](const Body::Piece& piece) { return piece.toBody == common; });
    for (Body::Piece& piece : pieces) piece.toBody = alike ? Affine{} : piece.toBody;
    builder_.place(shapeOf(pieces), alike ? body.toProject * common : body.toProject);
  }

  ModelBuilder::ShapeId shapeOf(const std::vector<Body::Piece>& pieces) {
    std::string key;
    const auto append = [&](const auto& field) { key.append(reinterpret_cast<const char*>(&field), sizeof field); };
    for (const auto& [solid, toBody, colour] : pieces) append(solid), append(toBody), append(colour);
    if (const auto known = shapes_.find(key); known != shapes_.end()) return known->second;

    Mesh mesh;
    for (const Body::Piece& piece : pieces) {
      paint(mesh, piece.colour);
      addTransformed(mesh, solids_[piece.solid].mesh, piece.toBody * fromMetres_);
    }
    return shapes_[key] = builder_.addShape(std::move(mesh));
  }

  std::uint32_t nodeOf(Value entity) const {
    const auto found = nodes_.find(entity.index());
    return found == nodes_.end() ? kNoIndex : found->second;
  }

  void addRelations() {
    const auto relate = [&](Relation::Kind kind, Value a, Value b) {
      if (nodeOf(a) != kNoIndex && nodeOf(b) != kNoIndex)
        builder_.model().relations.push_back({kind, nodeOf(a), nodeOf(b)});
    };
    for (const Value& link : file_.all("IFCRELFILLSELEMENT"))
      relate(Relation::Kind::Fills, link[5], structure_.hosts.first(link[4]));
    for (const Value& link : file_.all("IFCRELCONNECTSPATHELEMENTS")) relate(Relation::Kind::Joins, link[5], link[6]);
    Links owners;
    owners.add(file_, "IFCRELCONNECTSPORTTOELEMENT", 4, 5).add(file_, "IFCRELNESTS", 5, 4);
    for (const Value& link : file_.all("IFCRELCONNECTSPORTS")) {
      relate(Relation::Kind::Connected, owners.first(link[4]), owners.first(link[5]));
    }
  }

  void addSystems() {
    Links members;
    members.add(file_, "IFCRELASSIGNSTOGROUP", 6, 4);
    for (const std::string_view type : {"IFCSYSTEM", "IFCDISTRIBUTIONSYSTEM", "IFCDISTRIBUTIONCIRCUIT",
                                        "IFCELECTRICALCIRCUIT", "IFCBUILDINGSYSTEM", "IFCBUILTSYSTEM"}) {
      for (const Value& group : file_.all(type)) {
        System& system = builder_.model().systems.emplace_back(System{group[2].text()});
        for (const Value& member : members.of(group)) {
          if (nodeOf(member) != kNoIndex) system.nodes.push_back(nodeOf(member));
        }
      }
    }
  }

  const Entities& file_;
  const Structure& structure_;
  const std::map<std::uint32_t, Body>& bodies_;
  std::span<const MeshedSolid> solids_;
  const Input& input_;
  Affine fromMetres_;
  ModelBuilder builder_;
  Properties properties_;
  // By the index of the entity.
  std::unordered_map<std::uint32_t, std::vector<std::uint32_t>> children_;
  std::unordered_map<std::uint32_t, std::uint32_t> nodes_;
  std::unordered_map<std::string, ModelBuilder::ShapeId> shapes_;
};

}  // namespace
}  // namespace ifc

Reading readIfc(Input& input) {
  using namespace ifc;
  const Entities file(unzipped(input.bytes()), input);
  const Units units = unitsOf(file);
  const double metresPerLength = units.metresPerLength.value_or(1);
  const auto conversion = mapConversionOf(file, metresPerLength);
  GeometryPool pool(file, metresPerLength);
  const JobWriter writer(file, units, pool);
  const Structure structure(file);
  const Bodies bodies(file, structure, pool);
  const std::vector<MeshedSolid> solids = meshSolids(bodies.solids(), pool, writer, input);

  Reading reading = Assembler(file, structure, bodies, solids, units, input).assemble();
  reading.worthRetrying =
      std::ranges::any_of(solids, [](const MeshedSolid& solid) { return solid.outcome > Outcome::Failed; });
  if (conversion) {
    reading.model.mapConversion = conversion->placement;
    reading.model.mapScale = conversion->scale;
  }
  return reading;
}

}  // namespace clashpoint
