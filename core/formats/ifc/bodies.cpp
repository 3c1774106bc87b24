#include "core/formats/ifc/bodies.h"

#include <set>

#include "core/formats/text.h"
#include "core/load/limits.h"

namespace clashpoint::ifc {
namespace {

const std::set<std::string_view> kImmaterialTypes = {
    "IFCANNOTATION",  "IFCDISTRIBUTIONPORT", "IFCEARTHWORKSCUT",       "IFCEXTERNALSPATIALELEMENT",
    "IFCGRID",        "IFCOPENINGELEMENT",   "IFCOPENINGSTANDARDCASE", "IFCSPACE",
    "IFCSPATIALZONE", "IFCVIRTUALELEMENT",   "IFCVOIDINGFEATURE"};

const std::set<std::string_view> kSpatialTypes = {"IFCBUILDING", "IFCBUILDINGSTOREY", "IFCSITE"};

/// Lines, points and text: what is drawn with a body but is none.
const std::set<std::string_view> kDrawingTypes = {
    "IFCANNOTATIONFILLAREA", "IFCBOUNDINGBOX",           "IFCCARTESIANPOINT",   "IFCCIRCLE",
    "IFCCOMPOSITECURVE",     "IFCGEOMETRICCURVESET",     "IFCINDEXEDPOLYCURVE", "IFCPOLYLINE",
    "IFCTEXTLITERAL",        "IFCTEXTLITERALWITHEXTENT", "IFCTRIMMEDCURVE"};

const std::set<std::string> kSolidKinds = {"advancedbrep", "advancedsweptsolid",   "brep",           "clipping",
                                           "csg",          "mappedrepresentation", "sectionedspine", "solidmodel",
                                           "surface3d",    "surfacemodel",         "sweptsolid",     "tessellation"};
const std::set<std::string> kAidNames = {"annotation", "axis",         "boundary",   "box",  "clearance",
                                         "cog",        "footprint",    "lighting",   "plan", "profile",
                                         "reference",  "surveypoints", "walkingline"};

/// How good a stand-in for the element's material the representation is; 0 for none.
int rankOf(Value representation) {
  const std::string name = lowerCase(representation[1].text());
  if (representation.type() != "IFCSHAPEREPRESENTATION") return 0;
  // Some exporters put the only body into the context for plans.
  if (name == "body") return representation[0][1].text() == "Plan" ? 2 : 3;
  if (name == "facetation" || name == "body-fallback") return 2;
  const std::string kind = lowerCase(representation[2].text());
  return !kAidNames.contains(name) && (kind.empty() || kSolidKinds.contains(kind)) ? 1 : 0;
}

/// Throws Fault.
std::vector<Value> bodyItems(Value product) {
  if (product[6].dangles()) throw Fault(kMissingEntity);
  std::vector<Value> items;
  int best = 1;
  for (const Value& representation : product[6][2].list()) {
    if (representation.dangles()) throw Fault(kMissingEntity);
    const int rank = representation[3][0] || representation[3][0].dangles() ? rankOf(representation) : 0;
    if (rank > best) items.clear();
    best = std::max(best, rank);
    if (rank < best) continue;
    for (const Value& item : representation[3].list()) items.push_back(item);
  }
  return items;
}

bool hasBoundingBox(Value product) {
  return std::ranges::any_of(product[6][2].list(),
                             [](const Value& shape) { return shape[3][0].type() == "IFCBOUNDINGBOX"; });
}

/// Every rooted entity has a GlobalId first, and only products have a placement and a shape where they do.
bool hasShape(Value entity) {
  const std::string_view source = entity.source();
  if (source.size() < 16 || !trimmed(source.substr(1)).starts_with('\'') || entity.type().starts_with("IFCREL"))
    return false;
  return entity[6].type() == "IFCPRODUCTDEFINITIONSHAPE" ||
         (entity[6].dangles() && entity[5].type().ends_with("PLACEMENT"));
}

Placement toPlacement(const Affine& rigid) { return {rigid.linear, rigid.translation}; }

}  // namespace

Bodies::Bodies(const Entities& file, const Structure& structure, GeometryPool& pool)
    : structure_(structure), pool_(pool), colours_(file), origin_(pool.add(Affine{})) {
  for (std::uint32_t index = 0; index < file.size(); ++index) {
    const Value entity(file, index);
    if (!hasShape(entity) || !isPhysical(entity)) continue;
    try {
      const std::vector<Value> items = bodyItems(entity);
      if (Body body = items.empty() ? Body{} : bodyOf(entity, items); !body.pieces.empty()) {
        bodies_[index] = std::move(body);
      } else if (hasBoundingBox(entity) && structure_.pieces.of(entity).empty() &&
                 !kSpatialTypes.contains(entity.type())) {
        throw Fault("It has only a bounding box. Export its full geometry.");
      }
    } catch (const Fault& fault) {
      bodies_[index].fault = fault.what();
    }
  }
}

bool Bodies::isPhysical(Value product) const {
  return !kImmaterialTypes.contains(product.type()) && !structure_.hosts.first(product);
}

/// The openings of a wall go through its layers too.
std::vector<Bodies::Opening> Bodies::openingsOf(Value element) {
  std::vector<Opening> openings;
  for (std::size_t depth = 0; element && depth < kMaxNesting; element = structure_.wholes.first(element), ++depth) {
    for (const Value& opening : structure_.openings.of(element)) {
      std::vector<GeometryPool::Number> items;
      for (const Value& item : bodyItems(opening)) items.push_back(pool_.add(item));
      if (!items.empty()) openings.push_back({std::move(items), opening[5]});
    }
  }
  return openings;
}

Body Bodies::bodyOf(Value element, std::span<const Value> items) {
  const Colour colour = colours_.ofElement(element, structure_.materialsOf(element));
  const std::vector<Opening> openings = openingsOf(element);
  const auto placement = objectPlacement(element[5]);
  Body body;
  if (placement &&
      std::ranges::all_of(openings, [](const Opening& o) { return objectPlacement(o.placement).has_value(); })) {
    body.toProject = *placement;
    for (const Value& item : items) addPieces(body, item, {}, colour, openings, 0);
  } else {
    const auto asWritten = [&](Value written) { return written ? pool_.add(written) : origin_; };
    for (const Value& item : items) {
      Solid solid{{{pool_.add(item)}, asWritten(element[5])}};
      for (const Opening& opening : openings) solid.openings.push_back({opening.items, asWritten(opening.placement)});
      body.pieces.push_back({numberOf(std::move(solid)), {}, colours_.ofItem(item).value_or(colour)});
    }
  }
  return body;
}

void Bodies::addPieces(Body& body, Value item, const Affine& toBody, Colour colour, std::span<const Opening> openings,
                       std::size_t depth) {
  if (depth > kMaxNesting) throw Fault("Its geometry is made of itself.");
  if (++itemsVisited_ > kMaxNodes) refuseOverLimit(kMaxNodes, "solids");
  if (kDrawingTypes.contains(item.type())) return;
  colour = colours_.ofItem(item).value_or(colour);

  // An opening cannot be given a scaled or mirrored placement, so such a mapping is left to IfcConvert.
  const bool mapped = item.type() == "IFCMAPPEDITEM" && (openings.empty() || isRotation(mapping(item).linear, 1e-9));
  if (mapped || item.type() == "IFCGEOMETRICSET") {
    const Value members = mapped ? item[0][1][3] : item[0];
    if (!members) throw Fault(kMissingEntity);
    const Affine inner = mapped ? toBody * mapping(item) : toBody;
    for (const Value& member : members.list()) addPieces(body, member, inner, colour, openings, depth + 1);
    return;
  }
  Solid solid{{{pool_.add(item)}, origin_}};
  for (const Opening& opening : openings) {
    const Placement inBody = relativeTo(toPlacement(body.toProject), toPlacement(*objectPlacement(opening.placement)));
    solid.openings.push_back({opening.items, pool_.add(Affine::of(relativeTo(toPlacement(toBody), inBody)))});
  }
  body.pieces.push_back({numberOf(std::move(solid)), toBody, colour});
}

std::uint32_t Bodies::numberOf(Solid solid) {
  const auto [entry, isNew] = solidNumbers_.try_emplace(solid, static_cast<std::uint32_t>(solids_.size()));
  if (isNew) solids_.push_back(std::move(solid));
  return entry->second;
}

}  // namespace clashpoint::ifc
