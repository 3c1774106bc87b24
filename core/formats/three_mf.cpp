// Assimp ignores 3MF's unit, loses its names and misreads its numbers in some locales.

#include <fmt/format.h>

#include <pugixml.hpp>

#include "core/formats/model_builder.h"
#include "core/formats/primitives.h"
#include "core/formats/readers.h"
#include "core/formats/text.h"
#include "core/load/zip_archive.h"

namespace clashpoint {
namespace {

using Xml = pugi::xml_node;

std::string_view localName(std::string_view name) { return name.substr(name.find(':') + 1); }

/// Whatever prefix the file has chosen for the element's namespace.
std::vector<Xml> childrenOf(Xml parent, std::string_view name) {
  std::vector<Xml> found;
  for (const Xml child : parent) {
    if (localName(child.name()) == name) found.push_back(child);
  }
  return found;
}

Xml childOf(Xml parent, std::string_view name) {
  return parent.find_child([&](Xml child) { return localName(child.name()) == name; });
}

template <class Number>
Number numberFrom(std::string_view word) {
  if (const auto number = toNumber<Number>(trimmed(word))) return *number;
  refuseDamaged(fmt::format("it has \"{}\" in place of a number", word.substr(0, 40)));
}

Affine transformOf(Xml reference) {
  std::string_view text = trimmed(reference.attribute("transform").value());
  Affine transform;
  if (text.empty()) return transform;
  for (int i = 0; i < 12; ++i) {
    (i < 9 ? transform.linear[i / 3] : transform.translation)[i % 3] = numberFrom<double>(takeWord(text));
  }
  return transform;
}

double metresPerUnitOf(Xml model) {
  const std::string unit = model.attribute("unit").as_string("millimeter");
  return metresPer(unit == "micron" ? Unit::Micrometre : parseUnit(unit));
}

/// One of the package's model files.
struct Document {
  std::string text;
  pugi::xml_document xml;
  std::map<std::string_view, Xml> objects;
  std::map<std::string_view, std::vector<Colour>> palettes;
  std::map<std::string_view, ModelBuilder::ShapeId> shapes;

  Colour colour(std::string_view palette, unsigned index) const {
    const auto found = palettes.find(palette);
    return found != palettes.end() && index < found->second.size() ? found->second[index] : Colour{};
  }
};

/// From #RRGGBB or #RRGGBBAA.
Colour colourOf(Xml entry) {
  const std::string_view text = entry.attribute("displaycolor").as_string(entry.attribute("color").value());
  std::array<std::uint8_t, 4> channels = {Colour{}.red, Colour{}.green, Colour{}.blue, 255};
  for (std::size_t i = 0; i < 4 && 2 * i + 3 <= text.size(); ++i) {
    std::from_chars(&text[2 * i + 1], &text[2 * i + 1] + 2, channels[i], 16);
  }
  return {channels[0], channels[1], channels[2], channels[3] == 0 ? Colour{}.alpha : channels[3]};
}

class Package {
 public:
  explicit Package(const Input& input)
      : input_(input),
        archive_(input.bytes()),
        root_(open(rootPath())),
        builder_({metresPerUnitOf(root_.xml.document_element())}) {}

  Reading read() {
    for (const Xml item : childrenOf(childOf(root_.xml.document_element(), "build"), "item"))
      place(root_, item, kNoIndex, {});
    return builder_.finish();
  }

 private:
  std::string rootPath() {
    for (const Xml link : childrenOf(open("_rels/.rels").xml.document_element(), "Relationship")) {
      if (std::string_view(link.attribute("Type").value()).ends_with("/3dmodel"))
        return link.attribute("Target").value();
    }
    refuseDamaged("it names no model");
  }

  Document& open(std::string path) {
    if (path.starts_with('/')) path.erase(0, 1);
    if (documents_.contains(path)) return documents_[path];
    Document& document = documents_[path];
    document.text = archive_.read(path);
    if (!document.xml.load_buffer_inplace(document.text.data(), document.text.size())) {
      refuseDamaged(fmt::format("{} is not valid XML", path));
    }
    for (const Xml resource : childOf(document.xml.document_element(), "resources")) {
      const std::string_view id = resource.attribute("id").value();
      if (localName(resource.name()) == "object") {
        document.objects[id] = resource;
      } else {
        for (const Xml entry : resource) document.palettes[id].push_back(colourOf(entry));
      }
    }
    return document;
  }

  /// `reference` is a build item or a component.
  void place(Document& referrer, Xml reference, std::uint32_t parent, const Affine& outer) {
    const auto path = reference.find_attribute([](pugi::xml_attribute a) { return localName(a.name()) == "path"; });
    Document& document = path ? open(path.value()) : referrer;
    const std::string_view id = reference.attribute("objectid").value();
    if (!document.objects.contains(id)) refuseDamaged(fmt::format("it lacks the object {}", id));
    const Xml object = document.objects[id];
    const Affine transform = outer * transformOf(reference);

    const std::string name = object.attribute("name").as_string(object.attribute("partnumber").value());
    const std::uint32_t node = builder_.addNode(parent, name.empty() ? fmt::format("Object {}", id) : name);
    const Xml components = childOf(object, "components");
    if (!components) {
      if (!document.shapes.contains(id)) document.shapes[id] = builder_.addShape(meshOf(document, object));
      builder_.place(document.shapes[id], transform);
    }
    for (const Xml component : childrenOf(components, "component")) place(document, component, node, transform);
  }

  Mesh meshOf(const Document& document, Xml object) const {
    input_.progress(0.5);
    Mesh mesh;
    const Xml source = childOf(object, "mesh");
    for (const Xml vertex : childrenOf(childOf(source, "vertices"), "vertex")) {
      const auto axis = [&](const char* name) { return numberFrom<double>(vertex.attribute(name).value()); };
      mesh.vertices.emplace_back(axis("x"), axis("y"), axis("z"));
    }
    const char* palette = object.attribute("pid").value();
    const unsigned usual = object.attribute("pindex").as_uint();
    for (const Xml triangle : childrenOf(childOf(source, "triangles"), "triangle")) {
      const auto corner = [&](const char* name) { return numberFrom<std::uint32_t>(triangle.attribute(name).value()); };
      paint(mesh,
            document.colour(triangle.attribute("pid").as_string(palette), triangle.attribute("p1").as_uint(usual)));
      addPrimitive(mesh, Primitive::Triangles, std::array{corner("v1"), corner("v2"), corner("v3")});
    }
    return mesh;
  }

  const Input& input_;
  ZipArchive archive_;
  std::map<std::string, Document> documents_;
  Document& root_;
  ModelBuilder builder_;
};

}  // namespace

Reading read3mf(Input& input) { return Package(input).read(); }

}  // namespace clashpoint
