#include "core/load/file_formats.h"

#include "core/load/files.h"
#include "core/load/load.h"

namespace clashpoint {

std::span<const FileFormat> fileFormats() {
  static const std::vector<FileFormat> formats = {
      {"IFC", {".ifc", ".ifczip"}, "ifc"},
      {"STEP", {".step", ".stp"}, "step"},
      {"glTF", {".glb", ".gltf"}, "mesh"},
      {"Wavefront OBJ", {".obj"}, "mesh"},
      {"STL", {".stl"}, "mesh"},
      {"PLY", {".ply"}, "mesh"},
      {"FBX", {".fbx"}, "assimp"},
      {"Collada", {".dae", ".zae"}, "assimp"},
      {"3MF", {".3mf"}, "assimp"},
      {"DXF", {".dxf"}, "mesh"},
      {"3D Studio", {".3ds", ".ase"}, "assimp"},
      {"OpenSceneGraph", {".osg", ".osgt", ".osgb"}, "osg"},
      {"Other meshes",
       {".ac",   ".amf", ".b3d", ".blend", ".cob", ".lwo", ".lxo", ".md2", ".md3", ".md5mesh",
        ".ms3d", ".nff", ".off", ".ogex",  ".sib", ".smd", ".x",   ".x3d", ".xgl", ".zgl"},
       "assimp"},
  };
  return formats;
}

std::string_view readerFor(const std::filesystem::path& path) {
  const std::string extension = extensionOf(path);
  for (const FileFormat& format : fileFormats()) {
    if (std::ranges::count(format.extensions, extension) > 0) return format.reader;
  }
  return {};
}

bool isModelFile(const std::filesystem::path& path) { return !readerFor(path).empty(); }

}  // namespace clashpoint
