#include "core/formats/model_builder.h"

#include <fmt/format.h>

#include <cmath>
#include <unordered_map>

#include "core/formats/input.h"
#include "core/formats/primitives.h"
#include "core/formats/text.h"
#include "core/load/apply_options.h"
#include "core/load/limits.h"

namespace clashpoint {
namespace {

// Two distortions count as one if they differ by no more than a few floats' noise, or move no vertex by more than this.
constexpr double kFloatNoise = 4e-7;
constexpr double kUnnoticedShift = 1e-6;

constexpr const char* kBadNumbers = "Its coordinates are not numbers, or are out of range.";

/// False for NaN too. It leaves room for the sums of transforms and coordinates.
bool inRange(const Vec3& point) {
  return std::abs(point.x) + std::abs(point.y) + std::abs(point.z) < kMaxCoordinate / 8;
}

/// The rotation Q for which transpose(Q) * linear is upper triangular; none if `linear` flattens its first two axes.
Mat3 rotationIn(const Mat3& linear) {
  const Vec3 normal = cross(linear[0], linear[1]);
  if (length(normal) <= 1e-6 * length(linear[0]) * length(linear[1])) return Mat3(1);
  const Vec3 x = normalize(linear[0]);
  const Vec3 y = normalize(cross(normal, x));
  return {x, y, cross(x, y)};
}

double difference(const Mat3& a, const Mat3& b) {
  return largest(max(max(abs(a[0] - b[0]), abs(a[1] - b[1])), abs(a[2] - b[2])));
}

/// The weights are below 1 and unrelated, so that distortions which differ seldom get near keys.
double sortKey(const Mat3& m) {
  return 0.31 * m[0][0] + 0.23 * m[1][1] + 0.19 * m[2][2] + 0.13 * m[1][0] + 0.07 * m[2][0] + 0.05 * m[2][1];
}

/// A slash within a name must not pass for a step of the path.
void appendEscaped(std::string& path, std::string_view name) {
  for (const char letter : name) {
    if (letter == '/' || letter == '\\') path += '\\';
    path += letter;
  }
}

void makePrintable(auto&... texts) { ((texts = printable(std::move(texts))), ...); }

}  // namespace

ModelBuilder::ModelBuilder(const Frame& frame)
    : toWorld_{upright(frame.up) * frame.metresPerUnit}, metresPerUnit_(frame.metresPerUnit) {
  if (std::isnan(metresPerUnit_) || metresPerUnit_ < 1e-12 || metresPerUnit_ > 1e12)
    refuseDamaged("its unit of length makes no sense");
  model().assumedUnit = frame.assumedUnit;
  model().metresPerUnit = frame.metresPerUnit;
  model().upAxis = frame.up;
}

ModelBuilder::ShapeId ModelBuilder::addShape(Mesh mesh, double rounding, std::string fault) {
  Shape& shape = shapes_.emplace_back(Shape{.rounding = rounding, .fault = std::move(fault)});
  if (shape.fault.empty() && !std::ranges::all_of(mesh.vertices, inRange)) shape.fault = kBadNumbers;
  if (shape.fault.empty() && mesh.empty()) shape.fault = "It has no faces or lines.";
  if (shape.fault.empty()) {
    shape.centre = weld(mesh);
    shape.radius = length(bounds(mesh).high);
    shape.mesh = std::move(mesh);
    if (shape.mesh.empty()) shape.fault = "All its faces have collapsed.";
  }
  return static_cast<ShapeId>(shapes_.size() - 1);
}

std::uint32_t ModelBuilder::addNode(std::uint32_t parent, std::string_view name) {
  checkNodeCount(static_cast<double>(depths_.size() + 1));
  depths_.push_back(parent == kNoIndex ? 1 : depths_[parent] + 1);
  checkNesting(depths_.back());
  name = trimmed(name);
  model().nodes.push_back({.name = printable(std::string(name.empty() ? "Unnamed" : name)), .parent = parent});
  return static_cast<std::uint32_t>(depths_.size() - 1);
}

const ModelBuilder::Variant& ModelBuilder::variantOf(Shape& shape, const Mat3& distortion) {
  const double stretch = Affine{distortion}.stretch();
  const double slack = std::clamp(kUnnoticedShift / shape.radius, kFloatNoise * stretch, 100 * kFloatNoise * stretch);
  const double key = sortKey(distortion);
  for (auto near = shape.variants.lower_bound(key - slack); near != shape.variants.end(); ++near) {
    if (near->first > key + slack) break;
    if (difference(near->second.distortion, distortion) <= slack) return near->second;
  }

  triangles_ += shape.mesh.triangles.size() + shape.mesh.segments.size();
  if (triangles_ > kMaxTriangles) refuseOverLimit(kMaxTriangles, "triangles");
  const bool rigid = difference(distortion, Mat3(metresPerUnit_)) <= slack;
  Variant variant{rigid ? Mat3(metresPerUnit_) : distortion, static_cast<std::uint32_t>(model().meshes.size()), {}};
  Mesh mesh{.colours = shape.mesh.colours};
  addTransformed(mesh, shape.mesh, {variant.distortion});
  if (!rigid) variant.centre = weld(mesh);
  if (mesh.empty()) {
    variant.mesh = kNoIndex;
  } else {
    model().meshes.push_back(std::move(mesh));
  }
  return shape.variants.emplace(sortKey(variant.distortion), variant)->second;
}

void ModelBuilder::place(ShapeId id, const Affine& toFile, double rounding, std::optional<Colour> colour) {
  Shape& shape = shapes_[id];
  if (!shape.fault.empty()) return skip(shape.fault);
  const Affine toWorld = toWorld_ * toFile;
  const Vec3 centre = toWorld * shape.centre;
  if (!inRange(centre) || !inRange(Vec3(toWorld.stretch() * shape.radius))) return skip(kBadNumbers);

  const Mat3 rotation = rotationIn(toWorld.linear);
  const Variant& variant = variantOf(shape, transpose(rotation) * toWorld.linear);
  if (variant.mesh == kNoIndex) return skip("It is scaled down to nothing.");
  model().nodes.back().part = static_cast<std::uint32_t>(model().parts.size());
  model().parts.push_back({.node = static_cast<std::uint32_t>(model().nodes.size() - 1),
                           .mesh = variant.mesh,
                           .placement = {rotation, centre + rotation * variant.centre},
                           .colour = colour});
  model().rounding = std::max({model().rounding, shape.rounding * toWorld.stretch(), rounding * metresPerUnit_});
}

void ModelBuilder::skip(std::string reason) {
  skippedNodes_.push_back(static_cast<std::uint32_t>(model().nodes.size() - 1));
  model().skipped.push_back({.reason = printable(std::move(reason))});
}

void ModelBuilder::addSkipped(std::string_view name, std::string reason, std::uint32_t parent) {
  addNode(parent, name);
  skip(std::move(reason));
}

void ModelBuilder::addPart(std::string_view name, Mesh mesh, double rounding) {
  addNode(kNoIndex, name);
  place(addShape(std::move(mesh), rounding), {});
  shapes_.pop_back();
}

std::vector<bool> ModelBuilder::withAncestors(std::vector<bool> chosen) const {
  for (std::size_t i = chosen.size(); i-- > 0;) {
    const std::uint32_t parent = reading_.model.nodes[i].parent;
    if (chosen[i] && parent != kNoIndex) chosen[parent] = true;
  }
  return chosen;
}

void ModelBuilder::assignIds(const std::vector<bool>& wanted) {
  std::vector<Node>& nodes = model().nodes;
  // The keys point into the nodes. The values count the nodes that have asked for that id.
  std::unordered_map<std::string_view, std::uint32_t> used(nodes.size());
  std::string id;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    Node& node = nodes[i];
    if (!wanted[i]) continue;
    if (node.id.empty()) {
      id.clear();
      if (node.parent != kNoIndex) id.append(nodes[node.parent].id) += '/';
      appendEscaped(id, node.name);
    } else {
      id = printable(std::move(node.id));
    }
    node.id = id;
    while (!used.try_emplace(node.id, 1).second) node.id = fmt::format("{} #{}", id, ++used[id]);
  }
}

void ModelBuilder::dropNodes(const std::vector<bool>& kept) {
  std::vector<Node>& nodes = model().nodes;
  std::vector<std::uint32_t> numbers(nodes.size(), kNoIndex);
  std::uint32_t count = 0;
  for (std::uint32_t i = 0; i < nodes.size(); ++i) {
    if (!kept[i]) continue;
    if (nodes[i].parent != kNoIndex) nodes[i].parent = numbers[nodes[i].parent];
    if (count != i) nodes[count] = std::move(nodes[i]);
    numbers[i] = count++;
  }
  nodes.resize(count);
  for (Part& part : model().parts) part.node = numbers[part.node];
  for (Relation& relation : model().relations) relation = {relation.kind, numbers[relation.a], numbers[relation.b]};
  std::erase_if(model().relations,
                [](const Relation& relation) { return std::max(relation.a, relation.b) == kNoIndex; });
  for (System& system : model().systems) {
    for (std::uint32_t& member : system.nodes) member = numbers[member];
    std::erase(system.nodes, kNoIndex);
  }
  std::erase_if(model().systems, [](const System& system) { return system.nodes.empty(); });
}

Reading ModelBuilder::finish() {
  shapes_.clear();
  std::vector<bool> chosen(model().nodes.size());
  for (const Part& part : model().parts) chosen[part.node] = true;
  const std::vector<bool> kept = withAncestors(chosen);
  for (const std::uint32_t skipped : skippedNodes_) chosen[skipped] = true;
  assignIds(withAncestors(chosen));
  for (std::size_t i = 0; i < skippedNodes_.size(); ++i) {
    model().skipped[i].id = node(skippedNodes_[i]).id;
    model().skipped[i].name = node(skippedNodes_[i]).name;
  }
  if (model().parts.empty()) {
    if (model().skipped.empty()) throw Unreadable("holds no faces or lines to check.");
    const Skipped& first = model().skipped.front();
    throw Unreadable(fmt::format("holds nothing that can be checked. \"{}\": {}", first.name, first.reason));
  }
  dropNodes(kept);

  for (PropertySet& set : model().propertySets) {
    makePrintable(set.name);
    for (Property& property : set.properties) makePrintable(property.name, property.value);
  }
  for (System& system : model().systems) makePrintable(system.name);
  for (std::string& note : model().notes) makePrintable(note);
  return std::move(reading_);
}

}  // namespace clashpoint
