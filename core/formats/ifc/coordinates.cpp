#include "core/formats/ifc/coordinates.h"

#include <map>

#include "core/load/limits.h"

namespace clashpoint::ifc {
namespace {

/// How many of the SI unit go to this one.
std::optional<double> sizeOf(Value unit, std::size_t depth = 0) {
  static const std::map<std::string, double> prefixes = {{"", 1},         {"KILO", 1e3},   {"HECTO", 1e2},
                                                         {"DECA", 10},    {"DECI", 0.1},   {"CENTI", 1e-2},
                                                         {"MILLI", 1e-3}, {"MICRO", 1e-6}, {"NANO", 1e-9}};
  if (!unit) return std::nullopt;
  checkNesting(depth);
  if (unit.type() == "IFCSIUNIT" && prefixes.contains(unit[2].text())) return prefixes.at(unit[2].text());
  const auto factor = unit[3][0].number();
  const auto base = sizeOf(unit[3][1], depth + 1);
  if (!factor || !base || !(*factor > 0)) refuseDamaged("it does not say how large the unit " + unit[2].text() + " is");
  return *factor * *base;
}

/// Of an IfcCartesianPoint or IfcDirection, in two or three dimensions.
Vec3 vectorOf(Value entity, const Vec3& otherwise) {
  if (entity.dangles()) throw Fault(kMissingEntity);
  if (!entity) return otherwise;
  const Value numbers = entity[0];
  const double missing = std::numeric_limits<double>::quiet_NaN();
  return {numbers[0].number().value_or(missing), numbers[1].number().value_or(missing),
          numbers[2] ? numbers[2].number().value_or(missing) : 0};
}

/// The first of the wishes that does not run along `axis`, made to stand at right angles to it.
Vec3 across(const Vec3& axis, std::initializer_list<Vec3> wishes) {
  for (const Vec3& wish : wishes) {
    const Vec3 rest = wish - dot(wish, axis) * axis;
    if (length(rest) > 1e-9 * length(wish)) return normalize(rest);
  }
  throw Fault("Its placement has no direction.");
}

Mat3 axesFrom(Value zDirection, Value xDirection) {
  const Vec3 z = normalize(vectorOf(zDirection, {0, 0, 1}));
  const Vec3 x = across(z, {vectorOf(xDirection, {1, 0, 0}), {1, 0, 0}, {0, 1, 0}});
  return {x, cross(z, x), z};
}

Affine axisPlacement(Value axes) {
  if (axes.dangles()) throw Fault(kMissingEntity);
  return {axes.type() == "IFCAXIS2PLACEMENT2D" ? axesFrom({}, axes[1]) : axesFrom(axes[1], axes[2]),
          vectorOf(axes[0], {})};
}

/// The attributes of IfcMapConversion, wherever they were found.
struct MapValues {
  Vec3 origin{};
  Vec3 xAxis{1, 0, 0};
  double scale = 1;
  std::optional<double> metresPerMapUnit;
};

MapValues mapValues(const auto& valueNamed) {
  const auto number = [&](std::string_view name, double otherwise) {
    return valueNamed(name).number().value_or(otherwise);
  };
  return {{number("eastings", 0), number("northings", 0), number("orthogonalheight", 0)},
          {number("xaxisabscissa", 1), number("xaxisordinate", 0), 0},
          number("scale", 1)};
}

std::optional<MapValues> findMapValues(const Entities& file) {
  static constexpr std::array<std::string_view, 6> kAttributes = {"eastings",      "northings",     "orthogonalheight",
                                                                  "xaxisabscissa", "xaxisordinate", "scale"};
  for (const std::string_view type : {"IFCMAPCONVERSION", "IFCMAPCONVERSIONSCALED", "IFCRIGIDOPERATION"}) {
    for (const Value& conversion : file.all(type)) {
      if (conversion[0][1].text() == "Plan" || conversion[2].type() == "IFCPLANEANGLEMEASURE") continue;
      MapValues values = mapValues([&](std::string_view name) {
        return conversion[2 + std::ranges::find(kAttributes, name) - kAttributes.begin()];
      });
      values.scale *= conversion[8].number().value_or(1);
      if (conversion[1].type() == "IFCPROJECTEDCRS") values.metresPerMapUnit = sizeOf(conversion[1][6]);
      return values;
    }
  }
  for (const Value& set : file.all("IFCPROPERTYSET")) {
    if (lowerCase(set[2].source()) != "'epset_mapconversion'") continue;
    return mapValues([&](std::string_view name) {
      for (const Value& property : set[4].list()) {
        if (lowerCase(property[0].text()) == name) return property[2];
      }
      return Value();
    });
  }
  return std::nullopt;
}

bool nearOne(double ratio) { return std::abs(ratio - 1) < 0.01; }

}  // namespace

Units unitsOf(const Entities& file) {
  Units units;
  for (const Value& project : file.all("IFCPROJECT")) {
    for (const Value& unit : project[8][0].list()) {
      // Some files call their units of area and volume lengths too, after the real one.
      if (unit[1].source() == ".LENGTHUNIT." && !units.metresPerLength) units.metresPerLength = sizeOf(unit);
      if (unit[1].source() == ".PLANEANGLEUNIT." && !units.radiansPerAngle) units.radiansPerAngle = sizeOf(unit);
    }
  }
  return units;
}

std::optional<MapConversion> mapConversionOf(const Entities& file, double metresPerLength) {
  const auto values = findMapValues(file);
  if (!values) return std::nullopt;
  // Scale should be the change of unit times the projection's factor, but exporters often leave out the former.
  // So it also tells when a map with no stated unit is in metres.
  const double mapUnit =
      values->metresPerMapUnit.value_or(nearOne(values->scale / metresPerLength) ? 1 : metresPerLength);
  const double factor = values->scale * mapUnit / metresPerLength;
  double scale = nearOne(factor) ? factor : nearOne(values->scale) ? values->scale : 1;
  if (std::abs(scale - 1) < 1e-12) scale = 1;

  const Vec3 x = length(values->xAxis) > 0 ? normalize(values->xAxis) : Vec3(1, 0, 0);
  const Placement placement{Mat3(x, Vec3(-x.y, x.x, 0), Vec3(0, 0, 1)), values->origin * mapUnit};
  if (!(length(placement.translation) < kMaxCoordinate / 8)) refuseDamaged("its map conversion is out of range");
  if (placement == Placement{} && scale == 1) return std::nullopt;
  return MapConversion{placement, scale};
}

std::optional<Affine> objectPlacement(Value placement) {
  Affine transform;
  for (std::size_t depth = 0; placement.type() == "IFCLOCALPLACEMENT"; placement = placement[0]) {
    if (++depth > kMaxNesting) throw Fault("Its placement is relative to itself.");
    transform = axisPlacement(placement[1]) * transform;
  }
  if (placement.dangles()) throw Fault(kMissingEntity);
  if (placement.type() == "IFCGRIDPLACEMENT")
    throw Fault("It is placed by grid lines. Export it with local placements.");
  return placement ? std::nullopt : std::optional(transform);
}

Affine mapping(Value mappedItem) {
  const Value target = mappedItem[1];
  if (target.dangles()) throw Fault(kMissingEntity);
  const bool flat = target.type().find("2D") != std::string_view::npos;
  Mat3 axes = axesFrom(flat ? Value() : target[4], target[0]);
  // The second axis is where a mirror shows. A flat operator without one has none.
  if (dot(axes[1], vectorOf(target[1], flat ? axes[1] : Vec3(0, 1, 0))) < -1e-9) axes[1] = -axes[1];
  const double scale = target[3].number().value_or(1);
  const Vec3 scales(scale, target[flat ? 4 : 5].number().value_or(scale), target[6].number().value_or(scale));
  return Affine{axes, vectorOf(target[2], {})} * Affine::scale(scales) * axisPlacement(mappedItem[0][0]);
}

}  // namespace clashpoint::ifc
