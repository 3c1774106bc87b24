// Assimp keeps glTF's matrices in floats and ignores instancing, and is several times slower.

#include <fmt/format.h>

#include <glm/gtc/quaternion.hpp>

#include "core/formats/binary.h"
#include "core/formats/gltf/buffers.h"
#include "core/formats/gltf/draco.h"
#include "core/formats/model_builder.h"
#include "core/formats/primitives.h"
#include "core/formats/readers.h"
#include "core/formats/text.h"

namespace clashpoint {
namespace gltf {
namespace {

constexpr std::string_view kDraco = "KHR_draco_mesh_compression";
constexpr std::string_view kInstancing = "EXT_mesh_gpu_instancing";

struct Chunks {
  std::string_view json;
  std::string_view binary;
};

[[noreturn]] void refuseOldVersion() { throw Unreadable("is in the old format glTF 1.0. Export it as glTF 2.0."); }

Chunks chunksOf(std::string_view bytes) {
  if (!bytes.starts_with("glTF")) return {withoutBom(bytes)};
  if (bytes.size() < 20) refuseIncomplete("ends within its header");
  if (numberAt<std::uint32_t>(&bytes[4]) < 2) refuseOldVersion();
  const std::size_t stated = numberAt<std::uint32_t>(&bytes[8]);
  if (bytes.size() < stated) {
    refuseIncomplete(fmt::format("ends after {} of its {} bytes", withCommas(bytes.size()), withCommas(stated)));
  }
  Chunks chunks;
  for (std::string_view rest = bytes.substr(12); rest.size() >= 8;) {
    const std::string_view content = rest.substr(8, numberAt<std::uint32_t>(&rest.front()));
    if (rest.substr(4, 4) == "JSON" && chunks.json.empty()) chunks.json = content;
    if (rest.substr(4, 3) == "BIN" && chunks.binary.empty()) chunks.binary = content;
    rest.remove_prefix(8 + content.size());
  }
  return chunks;
}

Vec3 toVector(const double* xyz) { return {xyz[0], xyz[1], xyz[2]}; }
Mat3 toRotation(const double* xyzw) { return mat3_cast(normalize(glm::dquat(xyzw[3], xyzw[0], xyzw[1], xyzw[2]))); }

double toSrgb(double linear) {
  return linear <= 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055;
}

Colour colourOf(Json material) {
  const auto metallic = member(material, "pbrMetallicRoughness");
  const auto glossy = extension(material, "KHR_materials_pbrSpecularGlossiness");
  const auto factor = glossy     ? member(*glossy, "diffuseFactor")
                      : metallic ? member(*metallic, "baseColorFactor")
                                 : std::nullopt;
  if (!factor) return {};
  const auto [red, green, blue, alpha] = toNumbers<4>(*factor);
  return colourFrom(toSrgb(red), toSrgb(green), toSrgb(blue), textOf(material, "alphaMode") == "BLEND" ? alpha : 1);
}

/// The members of a node, gathered in one pass since there may be a million nodes.
struct NodeFields {
  std::string_view name;
  std::optional<std::size_t> mesh;
  std::optional<Json> children;
  std::optional<Json> instancing;
  bool skinned = false;
  Affine transform;

  explicit NodeFields(Json node) {
    std::optional<Affine> matrix;
    Affine scale;
    for (const auto [key, value] : simdjson::dom::object(node)) {
      if (value.is_null()) continue;
      if (key == "name") name = value;
      if (key == "mesh") mesh = toCount(value);
      if (key == "children") children = value;
      if (key == "extensions") instancing = member(value, kInstancing);
      if (key == "skin") skinned = true;
      if (key == "matrix") matrix = Affine::fromColumns(toNumbers<16>(value).data());
      if (key == "translation") transform.translation = toVector(toNumbers<3>(value).data());
      if (key == "rotation") transform.linear = toRotation(toNumbers<4>(value).data());
      if (key == "scale") scale = Affine::scale(toVector(toNumbers<3>(value).data()));
    }
    transform = matrix ? *matrix : transform * scale;
  }
};

class Reader {
 public:
  Reader(Json root, std::string_view chunk, Input& input)
      : root_(root),
        input_(input),
        buffers_(root, chunk, input),
        nodes_(root, "nodes"),
        meshes_(root, "meshes"),
        materials_(root, "materials"),
        shapes_(meshes_.size(), kNoIndex),
        builder_({.up = UpAxis::Y}) {}

  Reading read() {
    for (const Json required : List(root_, "extensionsRequired")) checkExtension(required);
    builder_.model().nodes.reserve(nodes_.size());
    builder_.model().parts.reserve(nodes_.size());
    roots_ = roots();
    for (const std::size_t root : roots_) addNode(root, kNoIndex, {});
    if (skinned_)
      builder_.model().notes.emplace_back("Its skinned meshes are checked as they are stored, not as posed.");
    return builder_.finish();
  }

 private:
  /// Only those that leave the geometry alone may go unheeded.
  static void checkExtension(std::string_view name) {
    for (const std::string_view known : {kDraco,
                                         kInstancing,
                                         {"EXT_meshopt_compression"},
                                         {"KHR_mesh_quantization"},
                                         {"CESIUM_RTC"},
                                         {"material"},
                                         {"texture"},
                                         {"light"},
                                         {"technique"}}) {
      if (name.find(known) != std::string_view::npos) return;
    }
    throw Unreadable(fmt::format("needs the glTF extension {}, which Clashpoint lacks. Export it without that.", name));
  }

  std::vector<std::size_t> roots() {
    std::vector<std::size_t> found;
    if (const List scenes(root_, "scenes"); scenes.size() > 0) {
      for (const Json node : List(scenes[countOr(root_, "scene", 0)], "nodes")) found.push_back(toCount(node));
      if (scenes.size() > 1) {
        builder_.model().notes.push_back(
            fmt::format("Only the default one of its {} scenes is checked.", scenes.size()));
      }
      return found;
    }
    std::vector<bool> isChild(nodes_.size());
    for (const Json node : nodes_) {
      for (const Json child : List(node, "children")) isChild[std::min(toCount(child), isChild.size() - 1)] = true;
    }
    for (std::size_t i = 0; i < isChild.size(); ++i) {
      if (!isChild[i]) found.push_back(i);
    }
    return found;
  }

  double countNodes(std::size_t index, std::size_t depth) {
    checkNesting(depth);
    if (const auto known = nodeCounts_.find(index); known != nodeCounts_.end()) return known->second;
    double count = 1;
    for (const Json child : List(nodes_[index], "children")) count += countNodes(toCount(child), depth + 1);
    checkNodeCount(count);
    return nodeCounts_[index] = count;
  }

  void addNode(std::size_t index, std::uint32_t parent, const Affine& outer) {
    const NodeFields node(nodes_[index]);
    // Shared branches multiply. They are rare, so a file without any is spared the count.
    if (visited_[index] && nodeCounts_.empty()) {
      for (const std::size_t root : roots_) countNodes(root, 0);
    }
    visited_[index] = true;
    const Affine transform = outer * node.transform;
    std::string_view name = node.name;
    if (name.empty() && node.mesh) name = textOf(meshes_[*node.mesh], "name");
    const std::uint32_t added = builder_.addNode(parent, name);
    if (added % 4096 == 0) input_.progress(static_cast<double>(added) / static_cast<double>(nodes_.size()));
    skinned_ = skinned_ || node.skinned;

    if (node.mesh && node.instancing) {
      addInstances((*node.instancing)["attributes"], shapeOf(*node.mesh), added, name, transform);
    } else if (node.mesh) {
      builder_.place(shapeOf(*node.mesh), centre_ * transform);
    }
    if (!node.children) return;
    for (const Json child : simdjson::dom::array(*node.children)) addNode(toCount(child), added, transform);
  }

  void addInstances(Json attributes, ModelBuilder::ShapeId shape, std::uint32_t parent, std::string_view name,
                    const Affine& outer) {
    const auto numbers = [&](std::string_view key, std::size_t width) {
      const auto accessor = member(attributes, key);
      return accessor ? buffers_.accessor(toCount(*accessor), width) : std::vector<double>();
    };
    const std::vector<double> shifts = numbers("TRANSLATION", 3);
    const std::vector<double> turns = numbers("ROTATION", 4);
    const std::vector<double> scales = numbers("SCALE", 3);
    for (std::size_t i = 0; i < std::max<std::size_t>({1, shifts.size() / 3, turns.size() / 4, scales.size() / 3});
         ++i) {
      Affine instance;
      if (3 * i < shifts.size()) instance.translation = toVector(&shifts[3 * i]);
      if (4 * i < turns.size()) instance.linear = toRotation(&turns[4 * i]);
      if (3 * i < scales.size()) instance = instance * Affine::scale(toVector(&scales[3 * i]));
      builder_.addNode(parent, name);
      builder_.place(shape, centre_ * outer * instance, floatSpacing(instance.translation) * outer.stretch());
    }
  }

  ModelBuilder::ShapeId shapeOf(std::size_t index) {
    const Json json = meshes_[index];
    if (shapes_[index] != kNoIndex) return shapes_[index];
    Mesh mesh;
    bool floats = false;
    // Primitives that differ in material alone often share one list of points.
    std::map<std::size_t, std::pair<std::uint32_t, std::uint32_t>> pointRanges;
    for (const Json primitive : List(json, "primitives")) {
      const auto positions = member(primitive["attributes"], "POSITION");
      if (!positions) continue;
      const std::size_t accessor = toCount(*positions);
      floats = floats || buffers_.holdsFloats(accessor);
      const auto material = member(primitive, "material");
      paint(mesh, material ? colourOf(materials_[toCount(*material)]) : Colour{});
      if (const auto draco = extension(primitive, kDraco)) {
        addDracoTriangles(mesh, buffers_.view(toCount((*draco)["bufferView"])),
                          toCount((*draco)["attributes"]["POSITION"]));
        continue;
      }
      if (!pointRanges.contains(accessor) || member(primitive, "targets")) {
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        const std::vector<double> xyz = morphed(buffers_.accessor(accessor, 3), primitive, json);
        for (std::size_t i = 0; i < xyz.size(); i += 3) mesh.vertices.push_back(toVector(&xyz[i]));
        pointRanges[accessor] = {first, static_cast<std::uint32_t>(xyz.size() / 3)};
      }
      addElements(mesh, primitive, pointRanges[accessor].first, pointRanges[accessor].second);
    }
    const double rounding = floats ? floatSpacing(mesh) : 0;
    return shapes_[index] = builder_.addShape(std::move(mesh), rounding);
  }

  std::vector<double> morphed(std::vector<double> xyz, Json primitive, Json mesh) {
    const List targets(primitive, "targets");
    const List weights(mesh, "weights");
    for (std::size_t target = 0; target < std::min(targets.size(), weights.size()); ++target) {
      const double weight = weights[target].get_double();
      const auto accessor = member(targets[target], "POSITION");
      if (weight == 0 || !accessor) continue;
      const std::vector<double> shifts = buffers_.accessor(toCount(*accessor), 3);
      for (std::size_t i = 0; i < std::min(xyz.size(), shifts.size()); ++i) xyz[i] += weight * shifts[i];
    }
    return xyz;
  }

  void addElements(Mesh& mesh, Json primitive, std::uint32_t firstPoint, std::uint32_t points) {
    const std::size_t mode = countOr(primitive, "mode", 4);
    if (mode > static_cast<std::size_t>(Primitive::TriangleFan)) refuseDamaged("a primitive has an unknown mode");
    std::vector<std::uint32_t> corners;
    if (const auto indices = member(primitive, "indices")) {
      for (const double index : buffers_.accessor(toCount(*indices), 1)) {
        if (!isIndex(index, points)) refuseDamaged(fmt::format("a face uses vertex {} of {}", index, points));
        corners.push_back(firstPoint + static_cast<std::uint32_t>(index));
      }
    } else {
      for (std::uint32_t i = 0; i < points; ++i) corners.push_back(firstPoint + i);
    }
    addPrimitive(mesh, static_cast<Primitive>(mode), corners);
  }

  /// Cesium gives the scene's centre with Z up.
  static Affine centreOf(Json root) {
    const auto cesium = extension(root, "CESIUM_RTC");
    if (!cesium) return {};
    const auto [x, y, z] = toNumbers<3>((*cesium)["center"]);
    return Affine::shift({x, z, -y});
  }

  Json root_;
  Input& input_;
  Buffers buffers_;
  List nodes_;
  List meshes_;
  List materials_;
  std::vector<ModelBuilder::ShapeId> shapes_;
  ModelBuilder builder_;
  Affine centre_ = centreOf(root_);
  bool skinned_ = false;
  std::vector<std::size_t> roots_;
  std::vector<bool> visited_ = std::vector<bool>(nodes_.size());
  std::map<std::size_t, double> nodeCounts_;
};

}  // namespace
}  // namespace gltf

Reading readGltf(Input& input) {
  const std::string bytes = input.bytes();
  const auto [padded, binary] = gltf::chunksOf(bytes);
  const std::string_view text = trimmed(padded);
  if (!text.starts_with('{')) throw Unreadable("is not a glTF file.");
  try {
    simdjson::dom::document document;
    const auto parse = [&](std::string_view json) {
      simdjson::dom::parser parser;
      return parser.parse_into_document(document, json.data(), json.size());
    };
    auto parsed = parse(text);
    if (parsed.error() == simdjson::UTF8_ERROR) parsed = parse(printable(std::string(text)));
    if (parsed.error() == simdjson::MEMALLOC) throw std::bad_alloc();
    if (parsed.error() != simdjson::SUCCESS) {
      if (std::ranges::count(text, '{') > std::ranges::count(text, '}')) refuseIncomplete("ends within its JSON");
      refuseDamaged("its JSON is not valid");
    }
    const gltf::Json root = parsed.value();
    if (const auto meshes = gltf::member(root, "meshes"); meshes && meshes->is_object()) gltf::refuseOldVersion();
    return gltf::Reader(root, binary, input).read();
  } catch (const simdjson::simdjson_error&) {
    refuseDamaged("an entry that glTF requires is missing, or has the wrong type");
  }
}

}  // namespace clashpoint
