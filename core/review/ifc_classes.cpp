#include "core/review/ifc_classes.h"

#include <unordered_map>

namespace clashpoint {

std::string_view plainClass(std::string_view type) {
  for (const std::string_view ending : {"StandardCase", "ElementedCase"}) {
    if (type.ends_with(ending)) type.remove_suffix(ending.size());
  }
  return type;
}

bool isGlobalId(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_$";
  return text.size() == 22 && kDigits.find(text[0]) < 4 && text.find_first_not_of(kDigits) == std::string_view::npos;
}

std::vector<std::uint32_t> enclosingElements(const Model& model) {
  std::unordered_map<std::string_view, bool> isElement;
  std::vector<std::uint32_t> enclosing(model.nodes.size(), kNoIndex);
  for (std::size_t node = 0; node < model.nodes.size(); ++node) {
    const std::uint32_t parent = model.nodes[node].parent;
    if (parent == kNoIndex || model.nodes[parent].type.empty()) continue;
    const auto [known, isNew] = isElement.try_emplace(model.nodes[parent].type);
    if (isNew) {
      const std::vector<std::string> line = classAndAncestors(known->first);
      // What fills an opening is no piece of it.
      known->second = std::ranges::count(line, "IfcElement") > 0 && std::ranges::count(line, "IfcFeatureElement") == 0;
    }
    if (known->second) enclosing[node] = parent;
  }
  return enclosing;
}

}  // namespace clashpoint
