#pragma once

#include "core/formats/ifc/links.h"

namespace clashpoint::ifc {

/// Gathers elements' properties into a model's list of sets, in which equal sets are kept once.
class Properties {
 public:
  Properties(const Entities& file, const Structure& structure, std::vector<PropertySet>& sets);

  /// Its attributes, its own sets, and those of its type, whose values its own replace.
  std::vector<std::uint32_t> of(Value element);

 private:
  PropertySet attributesOf(Value element) const;
  std::uint32_t numberOf(PropertySet set);

  const Structure& structure_;
  Links definitions_;
  std::vector<PropertySet>& sets_;
  std::unordered_map<std::string, std::uint32_t> numbers_;
};

}  // namespace clashpoint::ifc
