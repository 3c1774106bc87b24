#pragma once

#include <fmt/format.h>

#include "core/geometry/vec.h"

namespace clashpoint {

/// Builds the text of a small IFC file in millimetres. Each call returns a reference such as "#12".
class IfcText {
 public:
  using Reference = std::string;

  explicit IfcText(std::string_view schema = "IFC4") : schema_(schema) {}

  template <class... Arguments>
  Reference add(fmt::format_string<Arguments...> entity, Arguments&&... arguments) {
    lines_ += fmt::format("#{}={};\n", ++last_, fmt::format(entity, std::forward<Arguments>(arguments)...));
    return fmt::format("#{}", last_);
  }

  /// One with a GlobalId, which is its name padded with zeros.
  Reference rooted(std::string_view type, std::string_view name, std::string_view rest) {
    return add("{}('{}',$,'{}',$,{})", type, idOf(name.empty() ? std::to_string(last_) : name), name, rest);
  }
  static std::string idOf(std::string_view name) { return fmt::format("{:0>22}", name); }

  Reference point(const Vec3& at) { return add("IFCCARTESIANPOINT(({:f},{:f},{:f}))", at.x, at.y, at.z); }
  Reference axes(const Vec3& at) { return add("IFCAXIS2PLACEMENT3D({},$,$)", point(at)); }
  Reference placement(const Vec3& at, const Reference& within = "$") {
    return add("IFCLOCALPLACEMENT({},{})", within, axes(at));
  }

  Reference extrusion(const Reference& profile, double height, const Vec3& at = Vec3(0)) {
    return add("IFCEXTRUDEDAREASOLID({},{},#5,{:f})", profile, axes(at), height);
  }
  Reference block(const Vec3& size, const Vec3& low = Vec3(0)) {
    return extrusion(add("IFCRECTANGLEPROFILEDEF(.AREA.,$,#7,{:f},{:f})", size.x, size.y), size.z,
                     low + size * Vec3(0.5, 0.5, 0));
  }

  Reference body(const std::vector<Reference>& items) {
    return add("IFCSHAPEREPRESENTATION(#3,'Body','SolidModel',({}))", fmt::join(items, ","));
  }
  Reference mapped(const Reference& item,
                   std::string_view target = "IFCCARTESIANTRANSFORMATIONOPERATOR3D($,$,#1,$,$)") {
    return add("IFCMAPPEDITEM({},{})", add("IFCREPRESENTATIONMAP(#2,{})", body({item})), add("{}", target));
  }
  Reference element(std::string_view type, std::string_view name, const Reference& placed,
                    const std::vector<Reference>& items) {
    return rooted(type, name,
                  fmt::format("$,{},{},$,$", placed, add("IFCPRODUCTDEFINITIONSHAPE($,$,({}))", body(items))));
  }
  Reference relate(std::string_view type, const Reference& first, const Reference& second) {
    return rooted(type, "", fmt::format("{},{}", first, second));
  }

  std::string text() const {
    return fmt::format(R"(ISO-10303-21;
HEADER;
FILE_SCHEMA(('{}'));
ENDSEC;
DATA;
#1=IFCCARTESIANPOINT((0.,0.,0.));
#2=IFCAXIS2PLACEMENT3D(#1,$,$);
#3=IFCGEOMETRICREPRESENTATIONCONTEXT($,'Model',3,1.E-5,#2,$);
#4=IFCSIUNIT(*,.LENGTHUNIT.,.MILLI.,.METRE.);
#5=IFCDIRECTION((0.,0.,1.));
#6=IFCCARTESIANPOINT((0.,0.));
#7=IFCAXIS2PLACEMENT2D(#6,$);
#8=IFCUNITASSIGNMENT((#4));
#9=IFCPROJECT('0000000000000000Project',$,'Project',$,$,$,$,(#3),#8);
{}ENDSEC;
END-ISO-10303-21;
)",
                       schema_, lines_);
  }

 private:
  std::string schema_;
  std::string lines_;
  int last_ = 20;
};

}  // namespace clashpoint
