#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <assimp/DefaultLogger.hpp>
#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>

#include "core/base/utf8_path.h"
#include "core/formats/binary.h"
#include "core/formats/model_builder.h"
#include "core/formats/primitives.h"
#include "core/formats/readers.h"
#include "core/formats/text.h"
#include "core/load/apply_options.h"

namespace clashpoint {
namespace {

/// Assimp's only way to files, so that each one that it asks for is known.
class Files : public Assimp::IOSystem {
 public:
  Files(Input& input, const std::string& name, std::string bytes) : input_(input) { files_[name] = std::move(bytes); }

  bool Exists(const char* name) const override { return find(name).has_value(); }
  char getOsSeparator() const override { return '/'; }
  void Close(Assimp::IOStream* stream) override { delete stream; }

  Assimp::IOStream* Open(const char* name, const char*) override {
    const auto& bytes = find(name);
    return bytes ? new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()), bytes->size())
                 : nullptr;
  }

 private:
  const std::optional<std::string>& find(const std::string& name) const {
    if (!files_.contains(name)) files_[name] = input_.sideFile(name);
    return files_[name];
  }

  Input& input_;
  mutable std::map<std::string, std::optional<std::string>> files_;
};

class ProgressRelay : public Assimp::ProgressHandler {
 public:
  explicit ProgressRelay(const Input& input) : input_(input) {}

  bool Update(float done) override {
    input_.progress(done);
    return true;
  }

 private:
  const Input& input_;
};

/// Assimp leaves out geometry that it cannot find or does not know, and says so only in its log.
class LossLog : public Assimp::LogStream {
 public:
  LossLog() {
    Assimp::DefaultLogger::create("", Assimp::Logger::NORMAL, 0)
        ->attachStream(this, Assimp::Logger::Warn | Assimp::Logger::Err);
  }
  LossLog(const LossLog&) = delete;
  ~LossLog() override {
    Assimp::DefaultLogger::get()->detachStream(this);
    Assimp::DefaultLogger::kill();
  }

  void write(const char* message) override {
    const std::string_view text = trimmed(message);
    for (const std::string_view sign :
         {"Unable to find geometry for ID", "Unable to resolve reference to instanced node",
          "ignoring unrecognized geometry:"}) {
      const std::size_t at = text.find(sign);
      if (at != std::string_view::npos)
        lost.push_back(
            fmt::format("It refers to geometry that is not in the file, or is no mesh ({}).", text.substr(at)));
    }
  }

  std::vector<std::string> lost;
};

Affine toAffine(aiMatrix4x4 matrix) { return Affine::fromColumns(&matrix.Transpose().a1); }

/// The decimal that the file most likely had: 0.001, not 0.0010000000475.
double shortestDecimal(float number) { return toNumber<double>(fmt::to_string(number)).value_or(number); }

/// Assimp applies the unit and up axis of some formats, only reports those of others, and drops the rest.
struct Orientation {
  Frame frame;
  /// Stands in for the transform of Assimp's root.
  Affine root;
};

UpAxis axisTurnedToY(const Mat3& linear) {
  const Vec3 lift = abs(transpose(linear)[1]);
  return lift.y == largest(lift) ? UpAxis::Y : lift.z == largest(lift) ? UpAxis::Z : UpAxis::X;
}

Orientation fbxOrientation(const aiScene& scene) {
  const auto setting = [&](const std::string& key, auto value) {
    if (scene.mMetaData) scene.mMetaData->Get(key, value);
    return value;
  };
  const auto axis = [&](const std::string& key, std::int32_t usual) {
    Vec3 direction{};
    direction[std::clamp(setting(key, usual), 0, 2)] = setting(key + "Sign", std::int32_t{1}) < 0 ? -1 : 1;
    return direction;
  };
  const Vec3 up = axis("UpAxis", 1);
  Vec3 right = axis("CoordAxis", 0);
  if (dot(right, up) != 0) right = perpendicular(up);
  Vec3 front = axis("FrontAxis", 2);
  if (dot(front, up) != 0 || dot(front, right) != 0) front = cross(right, up);
  const Mat3 toYUp = transpose(Mat3(right, up, front));
  const double centimetres = setting("UnitScaleFactor", shortestDecimal(setting("UnitScaleFactor", 1.0F)));
  const UpAxis fileUp = axisTurnedToY(toYUp);
  const Affine correction{transpose(upright(fileUp)) * upright(UpAxis::Y) * toYUp};
  return {{centimetres / 100, fileUp}, correction * toAffine(scene.mRootNode->mTransformation)};
}

Frame amfFrame(std::string_view start) {
  const std::size_t tag = std::min(start.find("<amf"), start.size());
  const std::string attributes = lowerCase(start.substr(tag, start.find('>', tag) - tag));
  for (const auto& [word, unit] : {std::pair{"millimet", Unit::Millimetre},
                                   {"meter", Unit::Metre},
                                   {"inch", Unit::Inch},
                                   {"feet", Unit::Foot},
                                   {"micron", Unit::Micrometre}}) {
    if (attributes.find(word) != std::string::npos) return {metresPer(unit)};
  }
  return {metresPer(Unit::Millimetre)};
}

Orientation orientationOf(const aiScene& scene, const std::string& extension, std::string_view start) {
  const Affine root = toAffine(scene.mRootNode->mTransformation);
  if (extension == ".fbx") return fbxOrientation(scene);
  if (extension == ".dae" || extension == ".zae") {
    return {{shortestDecimal(static_cast<float>(root.stretch())), axisTurnedToY(root.linear)}, {}};
  }
  if (extension == ".3ds" || extension == ".ase")
    return {Frame::assuming(Unit::Metre), Affine{upright(UpAxis::Y)} * root};
  if (extension == ".amf") return {amfFrame(start), root};
  if (extension == ".x3d") return {{1, UpAxis::Y}, root};
  const bool unturned = extension == ".off" || extension == ".nff" || extension == ".blend" || extension == ".smd";
  return {Frame::assuming(Unit::Metre, unturned ? UpAxis::Z : UpAxis::Y), root};
}

Colour colourOf(const aiMaterial& material) {
  aiColor4D diffuse;
  if (material.Get(AI_MATKEY_COLOR_DIFFUSE, diffuse) != aiReturn_SUCCESS) return {};
  float opacity = 1;
  material.Get(AI_MATKEY_OPACITY, opacity);
  // Exporters disagree on whether 0 is clear or solid, and nobody means a part to be invisible.
  return colourFrom(diffuse.r, diffuse.g, diffuse.b, opacity > 0 ? opacity : 1);
}

class SceneWalk {
 public:
  SceneWalk(const aiScene& scene, const Input& input, const Frame& frame)
      : scene_(scene), input_(input), builder_(frame) {}

  Reading read(const Affine& root, bool hasNurbs, std::span<const std::string> losses) {
    visit(*scene_.mRootNode, kNoIndex, root, floatSpacing(root.translation), 0);
    if (hasNurbs) {
      builder_.addSkipped("NURBS surfaces", "Only meshes are read from FBX. Convert them to polygons when exporting.");
    }
    for (const std::string& reason : losses) {
      builder_.addSkipped("Missing geometry", reason);
    }
    return builder_.finish();
  }

 private:
  /// Assimp makes up a root, and nodes for the pivots of FBX.
  bool isMadeUp(const aiNode& node) const {
    return &node == scene_.mRootNode ||
           std::string_view(node.mName.C_Str()).find("$AssimpFbx$") != std::string_view::npos;
  }

  std::string nameOf(const aiNode& node) const {
    std::string name = isMadeUp(node) ? "" : node.mName.C_Str();
    if (name.starts_with("$ColladaAutoName$")) name.clear();
    if (name.empty() && node.mNumMeshes > 0) name = meshAt(node.mMeshes[0]).mName.C_Str();
    return name.empty() && &node == scene_.mRootNode ? input_.stem() : name;
  }

  const aiMesh& meshAt(unsigned index) const {
    if (index >= scene_.mNumMeshes) refuseDamaged("a node refers to a mesh that is not there");
    return *scene_.mMeshes[index];
  }

  void visit(const aiNode& node, std::uint32_t parent, const Affine& transform, double rounding, std::size_t depth) {
    checkNesting(depth);
    if (node.mNumMeshes > 0 || !isMadeUp(node)) parent = builder_.addNode(parent, nameOf(node));
    if (node.mNumMeshes > 0)
      builder_.place(shapeOf({node.mMeshes, node.mMeshes + node.mNumMeshes}), transform, rounding);
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
      const Affine local = toAffine(child->mTransformation);
      visit(*child, parent, transform * local,
            std::max(rounding, floatSpacing(local.translation) * transform.stretch()), depth + 1);
    }
  }

  /// Assimp has a mesh for each material.
  ModelBuilder::ShapeId shapeOf(const std::vector<unsigned>& pieces) {
    if (const auto known = shapes_.find(pieces); known != shapes_.end()) return known->second;
    input_.progress(0.9);
    Mesh mesh;
    std::vector<std::uint32_t> corners;
    for (const unsigned index : pieces) {
      const aiMesh& piece = meshAt(index);
      const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
      for (const aiVector3D& v : std::span(piece.mVertices, piece.mNumVertices))
        mesh.vertices.emplace_back(v.x, v.y, v.z);
      paint(mesh, piece.mMaterialIndex < scene_.mNumMaterials ? colourOf(*scene_.mMaterials[piece.mMaterialIndex])
                                                              : Colour{});
      for (const aiFace& face : std::span(piece.mFaces, piece.mNumFaces)) {
        corners.clear();
        for (const unsigned corner : std::span(face.mIndices, face.mNumIndices)) corners.push_back(first + corner);
        addPrimitive(mesh, Primitive::Polygon, corners);
      }
    }
    const double rounding = floatSpacing(mesh);
    return shapes_[pieces] = builder_.addShape(std::move(mesh), rounding);
  }

  const aiScene& scene_;
  const Input& input_;
  ModelBuilder builder_;
  std::map<std::vector<unsigned>, ModelBuilder::ShapeId> shapes_;
};

/// Assimp reads what there is of a cut-off 3DS file.
void requireWhole3ds(std::string_view bytes) {
  if (bytes.size() >= 6 && bytes.size() >= numberAt<std::uint32_t>(&bytes[2])) return;
  refuseIncomplete("is shorter than its header says");
}

/// Assimp fills as much memory as the counts in an OFF header ask for, before it looks for the data.
void requireWholeOff(std::string_view text, const Input& input) {
  Lines lines(text, input);
  while (auto line = lines.next()) {
    const std::string_view first = takeWord(*line);
    const auto vertices = toNumber<double>(first.ends_with("OFF") ? takeWord(*line) : first);
    if (!vertices) continue;
    const double faces = toNumber<double>(takeWord(*line)).value_or(0);
    if (*vertices + faces > static_cast<double>(text.size()) / 4) refuseIncomplete("is shorter than its header says");
    return;
  }
}

}  // namespace

Reading readWithAssimp(Input& input) {
  std::string bytes(withoutBom(input.bytes()));
  if (input.extension() == ".3ds") requireWhole3ds(bytes);
  if (input.extension() == ".off") requireWholeOff(bytes, input);
  const bool hasNurbs = input.extension() == ".fbx" && bytes.find("NurbsSurfaceOrder") != std::string::npos;
  const std::string start = bytes.substr(0, 1000);
  const std::string name = toUtf8(input.path().filename());

  LossLog log;
  Assimp::Importer importer;  // owns the handlers
  importer.SetIOHandler(new Files(input, name, std::move(bytes)));
  importer.SetProgressHandler(new ProgressRelay(input));
  importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
  importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
  importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
  const aiScene* scene = importer.ReadFile(name, 0);
  if (!scene || !scene->mRootNode) {
    throw Unreadable(
        fmt::format("is incomplete, damaged or of a version that cannot be read ({}). Export or download it again.",
                    trimmed(importer.GetErrorString()).substr(0, 200)));
  }
  const Orientation orientation = orientationOf(*scene, input.extension(), start);
  return SceneWalk(*scene, input, orientation.frame).read(orientation.root, hasNurbs, log.lost);
}

}  // namespace clashpoint
