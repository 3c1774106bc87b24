#include "core/report/gltf_export.h"

#include <fmt/format.h>

#include <bit>
#include <nlohmann/json.hpp>

#include "core/base/atomic_file.h"
#include "core/base/error.h"
#include "core/base/utf8_path.h"

namespace clashpoint {
namespace {

using Json = nlohmann::json;

// glTF's own numbers.
constexpr int kUnsignedInt = 5125;
constexpr int kFloat = 5126;
constexpr int kVertexData = 34962;
constexpr int kIndexData = 34963;
constexpr int kLines = 1;
constexpr int kTriangles = 4;

void appendWord(std::string& bytes, std::size_t word) {
  for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(word >> shift & 0xff);
}

std::uint32_t packed(const Colour& colour) { return std::bit_cast<std::uint32_t>(colour); }

double linear(std::uint8_t srgb) {
  const double value = srgb / 255.0;
  return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
}

Json matrixOf(const Placement& placement) {
  Json matrix = Json::array();
  for (int column = 0; column < 4; ++column) {
    const Vec3& values = column < 3 ? placement.rotation[column] : placement.translation;
    matrix.insert(matrix.end(), {values.x, values.y, values.z, column < 3 ? 0 : 1});
  }
  return matrix;
}

/// A JSON array that is turned to text item by item, since a million nodes as a tree would take gigabytes.
struct List {
  std::string text;
  std::size_t size = 0;

  std::size_t add(const Json& item) {
    text += (size == 0 ? "" : ",") + item.dump(-1, ' ', false, Json::error_handler_t::replace);
    return size++;
  }
};

class Writer {
 public:
  void addModel(const Scene& scene, std::size_t modelIndex) {
    const Model& model = *scene.models()[modelIndex];
    const std::size_t first = lists_["nodes"].size;
    std::vector<std::vector<std::size_t>> children(model.nodes.size() + 1);
    std::vector<Placement> placements(model.nodes.size());
    for (std::size_t node = 0; node < model.nodes.size(); ++node) {
      children[std::min<std::size_t>(model.nodes[node].parent, model.nodes.size())].push_back(first + node);
    }
    for (std::size_t index = 0; index < model.nodes.size(); ++index) {
      const Node& node = model.nodes[index];
      const Placement parent = node.parent == kNoIndex ? Placement{} : placements[node.parent];
      placements[index] = node.part == kNoIndex ? parent : scene.placement(scene.firstPart(modelIndex) + node.part);
      Json entry{{"name", node.name}};
      if (!node.type.empty()) entry["extras"] = {{"id", node.id}, {"type", node.type}};
      if (!children[index].empty()) entry["children"] = children[index];
      if (placements[index] != parent) entry["matrix"] = matrixOf(relativeTo(parent, placements[index]));
      if (node.part != kNoIndex)
        entry["mesh"] = meshFor(model.meshes[model.parts[node.part].mesh], model.parts[node.part].colour);
      lists_["nodes"].add(entry);
    }
    // glTF has Y up.
    Json root{{"name", model.name}, {"matrix", matrixOf({Mat3(1, 0, 0, 0, 0, -1, 0, 1, 0)})}};
    if (!children.back().empty()) root["children"] = children.back();
    roots_.push_back(lists_["nodes"].add(root));
  }

  void write(const std::filesystem::path& path) {
    lists_["scenes"].add(roots_.empty() ? Json::object() : Json{{"nodes", roots_}});
    if (!bytes_.empty()) lists_["buffers"].add({{"byteLength", bytes_.size()}});
    std::string json = R"({"asset":{"version":"2.0","generator":"Clashpoint"},"scene":0)";
    for (const auto& [name, list] : lists_) json += fmt::format(R"(,"{}":[{}])", name, list.text);
    json += '}';
    json.resize((json.size() + 3) / 4 * 4, ' ');

    const std::uint64_t length = 20 + json.size() + (bytes_.empty() ? 0 : 8 + bytes_.size());
    if (length > std::numeric_limits<std::uint32_t>::max()) {
      throw Error(
          fmt::format("{} would be larger than the 4 GB that binary glTF allows. Export fewer models at a time.",
                      toUtf8(path.filename())));
    }
    std::string head = "glTF";
    for (const std::size_t word : {std::size_t{2}, static_cast<std::size_t>(length), json.size()})
      appendWord(head, word);
    AtomicFile file(path);
    file.write(head + "JSON");
    file.write(json);
    if (!bytes_.empty()) {
      head.clear();
      appendWord(head, bytes_.size());
      file.write(head + std::string("BIN\0", 4));
      file.write(bytes_);
    }
    file.commit();
  }

 private:
  /// The accessor for what has been appended since `start`.
  std::size_t addAccessor(std::size_t start, int target, Json accessor) {
    accessor["bufferView"] = lists_["bufferViews"].add(
        {{"buffer", 0}, {"byteOffset", start}, {"byteLength", bytes_.size() - start}, {"target", target}});
    return lists_["accessors"].add(accessor);
  }

  std::size_t addPositions(const Mesh& mesh) {
    const std::size_t start = bytes_.size();
    for (const Vec3& vertex : mesh.vertices) {
      for (int axis = 0; axis < 3; ++axis)
        appendWord(bytes_, std::bit_cast<std::uint32_t>(static_cast<float>(vertex[axis])));
    }
    const glm::vec3 low = bounds(mesh).low;
    const glm::vec3 high = bounds(mesh).high;
    return addAccessor(start, kVertexData,
                       {{"componentType", kFloat},
                        {"type", "VEC3"},
                        {"count", mesh.vertices.size()},
                        {"min", {low.x, low.y, low.z}},
                        {"max", {high.x, high.y, high.z}}});
  }

  std::size_t addIndices(const std::vector<std::uint32_t>& indices) {
    const std::size_t start = bytes_.size();
    for (const std::uint32_t index : indices) appendWord(bytes_, index);
    return addAccessor(start, kIndexData,
                       {{"componentType", kUnsignedInt}, {"type", "SCALAR"}, {"count", indices.size()}});
  }

  std::size_t materialFor(const Colour& colour) {
    const auto [found, isNew] = materials_.try_emplace(packed(colour), materials_.size());
    if (isNew) {
      const Json factor{linear(colour.red), linear(colour.green), linear(colour.blue), colour.alpha / 255.0};
      lists_["materials"].add({{"pbrMetallicRoughness", {{"baseColorFactor", factor}, {"metallicFactor", 0}}},
                               {"alphaMode", colour.alpha < 255 ? "BLEND" : "OPAQUE"},
                               {"doubleSided", true}});
    }
    return found->second;
  }

  std::size_t meshFor(const Mesh& mesh, const std::optional<Colour>& colour) {
    const auto key = std::pair(&mesh, colour ? std::optional(packed(*colour)) : std::nullopt);
    if (const auto found = meshes_.find(key); found != meshes_.end()) return found->second;

    std::map<std::pair<int, std::size_t>, std::vector<std::uint32_t>> indices;
    const auto append = [&](int mode, const Colour& own, const auto& corners) {
      std::ranges::copy(corners, std::back_inserter(indices[{mode, materialFor(colour.value_or(own))}]));
    };
    for (std::uint32_t i = 0; i < mesh.triangles.size(); ++i) append(kTriangles, mesh.colourOf(i), mesh.triangles[i]);
    for (const auto& ends : mesh.segments)
      append(kLines, mesh.colours.empty() ? Colour{} : mesh.colours[0].colour, ends);
    const std::size_t positions = addPositions(mesh);
    Json primitives = Json::array();
    for (const auto& [kind, list] : indices) {
      primitives.push_back({{"attributes", {{"POSITION", positions}}},
                            {"indices", addIndices(list)},
                            {"mode", kind.first},
                            {"material", kind.second}});
    }
    return meshes_[key] = lists_["meshes"].add({{"primitives", primitives}});
  }

  std::map<std::string, List> lists_;
  std::vector<std::size_t> roots_;
  std::string bytes_;
  std::map<std::uint32_t, std::size_t> materials_;
  std::map<std::pair<const Mesh*, std::optional<std::uint32_t>>, std::size_t> meshes_;
};

}  // namespace

void exportGltf(const Scene& scene, const std::filesystem::path& path) {
  Writer writer;
  for (std::size_t model = 0; model < scene.models().size(); ++model) {
    std::error_code missing;
    if (std::filesystem::equivalent(path, scene.models()[model]->path, missing)) {
      throw Error(fmt::format("{} is one of the open models, and moves never alter those. Choose another name.",
                              toUtf8(path.filename())));
    }
    writer.addModel(scene, model);
  }
  writer.write(path);
}

}  // namespace clashpoint
