#include "core/formats/ifc/colours.h"

#include "core/formats/primitives.h"

namespace clashpoint::ifc {
namespace {

/// The first surface colour among the styles, which IFC 2x3 wraps in one more list than later versions.
std::optional<Colour> surfaceColour(Value styles, int depth = 0) {
  for (const Value& style : styles.list()) {
    if (style.type() == "IFCSURFACESTYLESHADING" || style.type() == "IFCSURFACESTYLERENDERING") {
      const auto channel = [&](std::size_t i) { return style[0][i].number().value_or(0.75); };
      return colourFrom(channel(1), channel(2), channel(3), 1 - std::min(style[1].number().value_or(0), 0.9));
    }
    const Value inner = style.type() == "IFCSURFACESTYLE"                  ? style[2]
                        : style.type() == "IFCPRESENTATIONSTYLEASSIGNMENT" ? style[0]
                                                                           : Value();
    if (const auto colour = depth < 2 ? surfaceColour(inner, depth + 1) : std::nullopt) return colour;
  }
  return std::nullopt;
}

constexpr std::pair<std::string_view, Colour> kUsualColours[] = {
    {"IFCWALL", {222, 218, 208}},   {"IFCSLAB", {168, 168, 164}},        {"IFCROOF", {158, 104, 88}},
    {"IFCDOOR", {160, 124, 88}},    {"IFCWINDOW", {150, 190, 214, 130}}, {"IFCBEAM", {140, 150, 164}},
    {"IFCCOLUMN", {140, 150, 164}}, {"IFCMEMBER", {140, 150, 164}},      {"IFCSITE", {150, 168, 128}},
    {"IFCDUCT", {140, 176, 196}},   {"IFCPIPE", {112, 168, 152}},        {"IFCFLOW", {126, 172, 176}}};

}  // namespace

Colours::Colours(const Entities& file) {
  for (const Value& styled : file.all("IFCSTYLEDITEM")) {
    if (const auto colour = styled[0] ? surfaceColour(styled[1]) : std::nullopt)
      colours_.emplace(styled[0].index(), *colour);
  }
  for (const Value& look : file.all("IFCMATERIALDEFINITIONREPRESENTATION")) {
    for (const Value& representation : look[2].list()) {
      for (const Value& styled : representation[3].list()) {
        if (const auto colour = surfaceColour(styled[1])) colours_.emplace(look[3].index(), *colour);
      }
    }
  }
}

std::optional<Colour> Colours::ofItem(Value item) const {
  for (int depth = 0; item && depth < 1000; ++depth) {
    if (const auto found = colours_.find(item.index()); found != colours_.end()) return found->second;
    item = item.type().starts_with("IFCBOOLEAN") ? item[1] : Value();
  }
  return std::nullopt;
}

Colour Colours::ofElement(Value element, std::span<const Value> materials) const {
  for (const Value& material : materials) {
    if (const auto colour = ofItem(material)) return *colour;
  }
  for (const auto& [family, colour] : kUsualColours) {
    if (element.type().starts_with(family)) return colour;
  }
  return {};
}

}  // namespace clashpoint::ifc
