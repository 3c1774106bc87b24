#include "core/formats/ifc/job_file.h"

#include <fmt/format.h>

namespace clashpoint::ifc {
namespace {

/// The name by which IfcConvert knows the schema. Drafts and addenda write their geometry alike.
std::string knownSchema(const std::string& stated) {
  const std::string schema = lowerCase(stated);
  if (schema.starts_with("ifc2x")) return "IFC2X3";
  if (schema.starts_with("ifc4x1")) return "IFC4X1";
  if (schema.starts_with("ifc4x")) return "IFC4X3_ADD2";
  if (schema.starts_with("ifc4")) return "IFC4";
  throw Unreadable(fmt::format("has the schema \"{}\". Export it as IFC 2x3, 4 or 4x3.", stated));
}

double finestPrecision(const Entities& file) {
  double finest = kInfinity;
  for (const Value& context : file.all("IFCGEOMETRICREPRESENTATIONCONTEXT")) {
    if (context[3].number() > 0.0) finest = std::min(finest, *context[3].number());
  }
  return std::isfinite(finest) ? finest : 1e-5;
}

/// Entities numbered on from the pool's.
struct Lines {
  std::size_t last;
  std::string text;

  template <class... Arguments>
  std::size_t add(fmt::format_string<Arguments...> entity, Arguments&&... arguments) {
    text += fmt::format("#{}={};\n", ++last, fmt::format(entity, std::forward<Arguments>(arguments)...));
    return last;
  }

  std::size_t addUnit(std::string_view kind, std::string_view base, std::string_view measure, double size) {
    const auto si = add("IFCSIUNIT(*,.{}.,$,.{}.)", kind, base);
    if (size == 1) return si;
    const auto exponents = add("IFCDIMENSIONALEXPONENTS({},0,0,0,0,0,0)", base == "METRE" ? 1 : 0);
    const auto factor = add("IFCMEASUREWITHUNIT({}({:.17E}),#{})", measure, size, si);
    return add("IFCCONVERSIONBASEDUNIT(#{},.{}.,'unit',#{})", exponents, kind, factor);
  }

  /// A GlobalId that no solid has.
  std::string freshId() const { return fmt::format("1{:021}", last); }
};

}  // namespace

JobWriter::JobWriter(const Entities& file, const Units& units, const GeometryPool& pool)
    : schema_(knownSchema(file.schema())), units_(units), precision_(finestPrecision(file)), pool_(pool) {}

std::string JobWriter::write(std::span<const Solid* const> solids) const {
  Lines lines{pool_.size()};
  const auto axes = lines.add("IFCAXIS2PLACEMENT3D(#{},$,$)", lines.add("IFCCARTESIANPOINT((0.,0.,0.))"));
  const auto context = lines.add("IFCGEOMETRICREPRESENTATIONCONTEXT($,'Model',3,{:.17E},#{},$)", precision_, axes);
  const auto length = lines.addUnit("LENGTHUNIT", "METRE", "IFCLENGTHMEASURE", units_.metresPerLength.value_or(1));
  const auto angle =
      lines.addUnit("PLANEANGLEUNIT", "RADIAN", "IFCPLANEANGLEMEASURE", units_.radiansPerAngle.value_or(1));
  const auto units = lines.add("IFCUNITASSIGNMENT((#{},#{}))", length, angle);
  lines.add("IFCPROJECT('{}',$,'',$,$,$,$,(#{}),#{})", lines.freshId(), context, units);

  std::vector<GeometryPool::Number> used;
  const auto addProduct = [&](std::string_view type, const std::string& id, const PlacedItems& placed,
                              std::string_view rest) {
    used.insert(used.end(), placed.items.begin(), placed.items.end());
    used.push_back(placed.placement);
    const auto body =
        lines.add("IFCSHAPEREPRESENTATION(#{},'Body','SolidModel',(#{}))", context, fmt::join(placed.items, ",#"));
    const auto shape = lines.add("IFCPRODUCTDEFINITIONSHAPE($,$,(#{}))", body);
    return lines.add("{}('{}',$,$,$,$,#{},#{},{})", type, id, placed.placement, shape, rest);
  };
  for (std::size_t i = 0; i < solids.size(); ++i) {
    const auto element = addProduct("IFCBUILDINGELEMENTPROXY", fmt::format("{:022}", i), solids[i]->material, "$,$");
    for (const PlacedItems& cutter : solids[i]->openings) {
      const auto opening = addProduct("IFCOPENINGELEMENT", lines.freshId(), cutter, schema_ == "IFC2X3" ? "$" : "$,$");
      lines.add("IFCRELVOIDSELEMENT('{}',$,$,$,#{},#{})", lines.freshId(), element, opening);
    }
  }
  return fmt::format(
      "ISO-10303-21;\nHEADER;\nFILE_DESCRIPTION((''),'2;1');\nFILE_NAME('','',(''),(''),'','','');\n"
      "FILE_SCHEMA(('{}'));\nENDSEC;\nDATA;\n{}{}ENDSEC;\nEND-ISO-10303-21;\n",
      schema_, pool_.lines(std::move(used)), lines.text);
}

}  // namespace clashpoint::ifc
