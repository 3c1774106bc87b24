#include "core/load/reading.h"

#include <cmath>
#include <cstring>
#include <type_traits>

#include "core/load/files.h"
#include "core/load/limits.h"

namespace clashpoint {
namespace {

void require(bool condition) {
  if (!condition) throw Unreadable("could not be read: the reader's answer is damaged.");
}

template <class T, class... Types>
concept OneOf = (std::is_same_v<std::remove_const_t<T>, Types> || ...);

/// Types without padding or pointers, which are copied as bytes.
template <class T>
concept Flat = std::is_arithmetic_v<T> || std::is_enum_v<T> ||
               OneOf<T, Vec3, Placement, Colour, ColourRun, std::array<std::uint32_t, 2>, std::array<std::uint32_t, 3>>;

// One list of fields serves both directions.
void fields(auto& to, OneOf<Mesh> auto& x) { to(x.vertices, x.triangles, x.segments, x.colours); }
void fields(auto& to, OneOf<Node> auto& x) { to(x.name, x.id, x.type, x.parent, x.part, x.propertySets); }
void fields(auto& to, OneOf<Part> auto& x) { to(x.node, x.mesh, x.placement, x.colour); }
void fields(auto& to, OneOf<Property> auto& x) { to(x.name, x.value); }
void fields(auto& to, OneOf<PropertySet> auto& x) { to(x.name, x.properties); }
void fields(auto& to, OneOf<Relation> auto& x) { to(x.kind, x.a, x.b); }
void fields(auto& to, OneOf<System> auto& x) { to(x.name, x.nodes); }
void fields(auto& to, OneOf<Skipped> auto& x) { to(x.id, x.name, x.reason); }
void fields(auto& to, OneOf<SideFile> auto& x) { to(x.path, x.digest); }
void fields(auto& to, OneOf<Reading> auto& x) { to(x.sideFiles, x.worthRetrying, x.model); }
void fields(auto& to, OneOf<Model> auto& x) {
  to(x.source, x.assumedUnit, x.metresPerUnit, x.upAxis, x.mapConversion, x.mapScale, x.meshingError, x.rounding,
     x.meshes, x.nodes, x.parts, x.propertySets, x.relations, x.systems, x.skipped, x.notes);
}

/// Without a destination it only measures.
struct Encoder {
  char* destination = nullptr;
  std::size_t size = 0;

  void operator()(const auto&... values) { (put(values), ...); }

  void copy(const void* source, std::size_t count) {
    if (destination && count > 0) std::memcpy(destination + size, source, count);
    size += count;
  }

  template <class T>
  void put(const T& value) {
    if constexpr (Flat<T>) {
      copy(&value, sizeof value);
    } else if constexpr (requires { value.has_value(); }) {
      put(static_cast<std::uint8_t>(value.has_value()));
      if (value) put(*value);
    } else if constexpr (requires { value.size(); }) {
      put(static_cast<std::uint32_t>(value.size()));
      if constexpr (Flat<typename T::value_type>) {
        copy(value.data(), value.size() * sizeof value[0]);
      } else {
        for (const auto& item : value) put(item);
      }
    } else {
      fields(*this, value);
    }
  }
};

template <class T>
std::size_t encodedSize(const T& value) {
  Encoder measure;
  measure(value);
  return measure.size;
}

struct Decoder {
  std::string_view rest;

  void operator()(auto&... values) { (get(values), ...); }

  void copy(void* destination, std::size_t count) {
    require(count <= rest.size());
    if (count > 0) std::memcpy(destination, rest.data(), count);
    rest.remove_prefix(count);
  }

  template <class T>
  void get(T& value) {
    if constexpr (Flat<T>) {
      copy(&value, sizeof value);
    } else if constexpr (requires { value.has_value(); }) {
      std::uint8_t present = 0;
      get(present);
      if (present != 0) get(value.emplace());
    } else if constexpr (requires { value.size(); }) {
      using Item = typename T::value_type;
      std::uint32_t count = 0;
      get(count);
      require(count * encodedSize(Item{}) <= rest.size());
      value.resize(count);
      if constexpr (Flat<Item>) {
        copy(value.data(), count * sizeof(Item));
      } else {
        for (Item& item : value) get(item);
      }
    } else {
      fields(*this, value);
    }
  }
};

/// False for NaN too.
bool within(const Vec3& v, double limit) {
  return std::abs(v.x) <= limit && std::abs(v.y) <= limit && std::abs(v.z) <= limit;
}

void requireBelow(const auto& indices, std::size_t count) {
  for (const std::uint32_t index : indices) require(index < count);
}

void validate(const Placement& placement) {
  const Mat3 error = transpose(placement.rotation) * placement.rotation - Mat3(1);
  require(within(error[0], 1e-12) && within(error[1], 1e-12) && within(error[2], 1e-12));
  require(determinant(placement.rotation) > 0 && within(placement.translation, kMaxCoordinate));
}

void validate(const Mesh& mesh) {
  require(!mesh.empty());
  for (const Vec3& vertex : mesh.vertices) require(within(vertex, kMaxCoordinate));
  for (const auto& triangle : mesh.triangles) requireBelow(triangle, mesh.vertices.size());
  for (const auto& segment : mesh.segments) requireBelow(segment, mesh.vertices.size());
  require(std::ranges::is_sorted(mesh.colours, {}, &ColourRun::firstTriangle));
  require(mesh.colours.empty() || mesh.colours.back().firstTriangle <= mesh.triangles.size());
}

void validateTree(const Model& model) {
  std::vector<std::uint32_t> ancestors;
  std::uint32_t parts = 0;
  for (std::uint32_t i = 0; i < model.nodes.size(); ++i) {
    const Node& node = model.nodes[i];
    while (!ancestors.empty() && ancestors.back() != node.parent) ancestors.pop_back();
    require(ancestors.empty() == (node.parent == kNoIndex) && ancestors.size() <= kMaxNesting);
    ancestors.push_back(i);
    if (node.part != kNoIndex) {
      require(node.part == parts && parts < model.parts.size() && model.parts[parts].node == i);
      ++parts;
    }
    requireBelow(node.propertySets, model.propertySets.size());
  }
  require(parts == model.parts.size());
}

void validate(const Model& model) {
  require(model.source <= Source::Step && model.upAxis <= UpAxis::Z);
  require(model.assumedUnit.value_or(Unit::Metre) <= Unit::Foot);
  for (const double error : {model.meshingError, model.rounding}) require(error >= 0 && std::isfinite(error));
  require(model.metresPerUnit >= 1e-12 && model.metresPerUnit <= 1e12);
  require(model.mapScale > 0.5 && model.mapScale < 2);
  if (model.mapConversion) validate(*model.mapConversion);
  for (const Mesh& mesh : model.meshes) validate(mesh);
  validateTree(model);
  for (const Part& part : model.parts) {
    require(part.mesh < model.meshes.size());
    validate(part.placement);
  }
  for (const Relation& relation : model.relations) {
    require(relation.kind <= Relation::Kind::Connected && std::max(relation.a, relation.b) < model.nodes.size());
  }
  for (const System& system : model.systems) requireBelow(system.nodes, model.nodes.size());
}

}  // namespace

std::string encode(const Reading& reading) {
  std::string bytes(encodedSize(reading), '\0');
  Encoder{bytes.data()}(reading);
  return bytes;
}

Reading decodeReading(std::string_view bytes) {
  Reading reading;
  Decoder decoder{bytes};
  decoder(reading);
  require(decoder.rest.empty());
  validate(reading.model);
  return reading;
}

}  // namespace clashpoint
