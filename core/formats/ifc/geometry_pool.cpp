#include "core/formats/ifc/geometry_pool.h"

#include <fmt/format.h>

#include <unordered_set>

namespace clashpoint::ifc {
namespace {

/// In metres. Up to here a circle of kCircleSides lies within IfcConvert's usual 1 mm of the true one.
constexpr double kLargestSimpleRadius = 0.137;
/// Each cut of a steel part is a level.
constexpr std::size_t kDeepestGeometry = 3000;

/// The fillets of steel sections are always small enough.
const std::unordered_set<std::string_view> kSimpleTypes = {"IFCARBITRARYCLOSEDPROFILEDEF",
                                                           "IFCARBITRARYPROFILEDEFWITHVOIDS",
                                                           "IFCAXIS2PLACEMENT2D",
                                                           "IFCAXIS2PLACEMENT3D",
                                                           "IFCCARTESIANPOINT",
                                                           "IFCCARTESIANPOINTLIST2D",
                                                           "IFCCOMPOSITECURVE",
                                                           "IFCCOMPOSITECURVESEGMENT",
                                                           "IFCCSHAPEPROFILEDEF",
                                                           "IFCDIRECTION",
                                                           "IFCEXTRUDEDAREASOLID",
                                                           "IFCISHAPEPROFILEDEF",
                                                           "IFCLSHAPEPROFILEDEF",
                                                           "IFCPOLYLINE",
                                                           "IFCRECTANGLEHOLLOWPROFILEDEF",
                                                           "IFCRECTANGLEPROFILEDEF",
                                                           "IFCTRAPEZIUMPROFILEDEF",
                                                           "IFCTRIMMEDCURVE",
                                                           "IFCTSHAPEPROFILEDEF",
                                                           "IFCUSHAPEPROFILEDEF",
                                                           "IFCZSHAPEPROFILEDEF"};

/// Without the noise of arithmetic, so that equal placements are written alike.
std::string triple(const Vec3& v, int decimals) {
  const Vec3 rounded = round(v * std::pow(10, decimals)) / std::pow(10, decimals) + 0.0;
  return fmt::format("(({0:.{3}f},{1:.{3}f},{2:.{3}f}))", rounded.x, rounded.y, rounded.z, decimals);
}

}  // namespace

GeometryPool::GeometryPool(const Entities& file, double metresPerLength)
    : file_(file), metresPerLength_(metresPerLength), numbers_(file.size()), byText_(file.size() / 2) {}

bool GeometryPool::isSimple(Value entity) const {
  const std::string_view type = entity.type();
  if (kSimpleTypes.contains(type)) return true;
  if (type == "IFCINDEXEDPOLYCURVE") return entity.source().find("ARC") == std::string_view::npos;
  const Value radius = type == "IFCCIRCLE"                                                    ? entity[1]
                       : type == "IFCCIRCLEPROFILEDEF" || type == "IFCCIRCLEHOLLOWPROFILEDEF" ? entity[3]
                                                                                              : Value();
  return radius.number().value_or(kInfinity) * metresPerLength_ <= kLargestSimpleRadius;
}

GeometryPool::Number GeometryPool::add(Value entity) {
  std::vector<std::uint32_t> path;
  return copy(entity, path);
}

GeometryPool::Number GeometryPool::copy(Value entity, std::vector<std::uint32_t>& path) {
  if (entity.index() == kNoIndex) throw Fault(kMissingEntity);
  if (numbers_[entity.index()] != 0) return numbers_[entity.index()];
  if (std::ranges::count(path, entity.index()) > 0) throw Fault("Its geometry is made of itself.");
  if (path.size() > kDeepestGeometry) throw Fault("Its geometry has too many cuts. Export it as a mesh.");
  path.push_back(entity.index());

  Entry entry{.text = std::string(entity.type()), .original = entity};
  for (std::string_view rest = entity.source(); !rest.empty();) {
    std::size_t end = std::min(rest.find_first_of("'#", 1), rest.size());
    if (rest[0] == '\'') end = std::min(rest.find('\'', 1), rest.size() - 1) + 1;
    if (rest[0] == '#') {
      end = std::min(rest.find_first_not_of("0123456789", 1), rest.size());
      entry.references.push_back(copy(Value(file_, rest.substr(0, end)), path));
      fmt::format_to(std::back_inserter(entry.text), "#{}", entry.references.back());
    } else {
      entry.text += rest.substr(0, end);
    }
    rest.remove_prefix(end);
  }
  path.pop_back();
  // IfcOpenShell takes a segment's meaning from the one curve that uses it.
  if (entity.type() == "IFCCURVESEGMENT") entry.text += fmt::format("/*{}*/", entity.index());
  entry.traits = {.booleans = entity.type().starts_with("IFCBOOLEAN") ? 1.0 : 0.0, .simple = isSimple(entity)};
  return numbers_[entity.index()] = intern(std::move(entry));
}

GeometryPool::Number GeometryPool::add(const Affine& placement) {
  if (!std::isfinite(length(placement.translation))) throw Fault("Its placement is not a number.");
  const Number origin = intern({"IFCCARTESIANPOINT" + triple(placement.translation, metresPerLength_ < 0.1 ? 5 : 8)});
  const Number z = intern({"IFCDIRECTION" + triple(placement.linear[2], 11)});
  const Number x = intern({"IFCDIRECTION" + triple(placement.linear[0], 11)});
  const Number axes = intern({fmt::format("IFCAXIS2PLACEMENT3D(#{},#{},#{})", origin, z, x), {origin, z, x}});
  return intern({fmt::format("IFCLOCALPLACEMENT($,#{})", axes), {axes}});
}

GeometryPool::Number GeometryPool::intern(Entry entry) {
  if (const auto known = byText_.find(entry.text); known != byText_.end()) return known->second;
  entry.traits.bytes = static_cast<double>(entry.text.size());
  for (const Number reference : entry.references) {
    entry.traits.bytes += traits(reference).bytes;
    entry.traits.booleans += traits(reference).booleans;
    entry.traits.simple = entry.traits.simple && traits(reference).simple;
  }
  entries_.push_back(std::move(entry));
  return byText_[entries_.back().text] = size();
}

std::string GeometryPool::lines(std::vector<Number> wanted) const {
  std::string text;
  std::vector<bool> written(entries_.size() + 1);
  while (!wanted.empty()) {
    const Number number = wanted.back();
    wanted.pop_back();
    if (written[number]) continue;
    written[number] = true;
    const Entry& entry = entries_[number - 1];
    fmt::format_to(std::back_inserter(text), "#{}={};\n", number, entry.text);
    wanted.insert(wanted.end(), entry.references.begin(), entry.references.end());
  }
  return text;
}

}  // namespace clashpoint::ifc
