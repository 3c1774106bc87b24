#include "core/report/bcf_viewpoint.h"

#include <set>

#include <fmt/core.h>

#include "core/report/bcf_terms.h"
#include "core/report/picture.h"
#include "core/report/xml.h"

namespace clashpoint {
namespace {

void addComponent(pugi::xml_node parent, std::string_view id) {
  pugi::xml_node component = parent.append_child("Component");
  if (isGlobalId(id)) {
    component.append_attribute("IfcGuid") = std::string(id).c_str();
  } else {
    addText(component, "OriginatingSystem", "Clashpoint");
    addText(component, "AuthoringToolId", id);
  }
}

void addComponents(pugi::xml_node components, const Report& report, const Group& group) {
  const pugi::xml_node selection = components.append_child("Selection");
  std::set<std::string_view> named;
  for (const std::uint32_t row : group.rows) {
    for (const Side side : {Side::A, Side::B}) {
      const std::string_view id = bcf::componentId(report.review.part(report.rows[row], side));
      if (named.size() < bcf::kMostComponents && named.insert(id).second) addComponent(selection, id);
    }
  }
  components.append_child("Visibility").append_attribute("DefaultVisibility") = true;
  pugi::xml_node colouring = components.append_child("Coloring");
  for (const auto& [side, colour] : {std::pair(Side::A, kColourA), std::pair(Side::B, kColourB)}) {
    pugi::xml_node coloured = colouring.append_child("Color");
    coloured.append_attribute("Color") =
        fmt::format("{:02X}{:02X}{:02X}", colour.red, colour.green, colour.blue).c_str();
    addComponent(report.options.bcfVersion == BcfVersion::V30 ? coloured.append_child("Components") : coloured,
                 bcf::componentId(report.review.part(report.rows[group.rows.front()], side)));
  }
}

// The library would write numbers with the locale's decimal comma.
void addNumber(pugi::xml_node parent, const char* name, double number) {
  addText(parent, name, fmt::format("{}", number));
}

void addVector(pugi::xml_node parent, const char* name, const Vec3& vector) {
  const pugi::xml_node node = parent.append_child(name);
  addNumber(node, "X", vector.x);
  addNumber(node, "Y", vector.y);
  addNumber(node, "Z", vector.z);
}

}  // namespace

std::string bcfViewpoint(const Report& report, const Group& group, const Camera& camera, const std::string& guid) {
  pugi::xml_document document;
  pugi::xml_node root = document.append_child("VisualizationInfo");
  root.append_attribute("Guid") = guid.c_str();
  addComponents(root.append_child("Components"), report, group);
  const pugi::xml_node view = root.append_child("PerspectiveCamera");
  addVector(view, "CameraViewPoint", camera.eye);
  addVector(view, "CameraDirection", camera.direction);
  addVector(view, "CameraUpVector", camera.up);
  addNumber(view, "FieldOfView", Camera::kDegrees);
  if (report.options.bcfVersion == BcfVersion::V30) addNumber(view, "AspectRatio", Camera::kAspect);
  return xmlText(document);
}

}  // namespace clashpoint
