#include "tests/load/writers.h"

#include <assimp/scene.h>
#include <fmt/format.h>
#include <zip.h>

#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>
#include <random>

#include "core/base/utf8_path.h"
#include "core/load/files.h"
#include "tests/load/ifc_text.h"
#include "tests/support/shapes.h"

namespace clashpoint::writers {
namespace {

using fmt::format;

Mesh meshOf(const Box& box, double unitsPerMetre = 1, bool yUp = false) {
  Mesh mesh = shapes::box(box.low * unitsPerMetre, box.high * unitsPerMetre);
  for (Vec3& v : mesh.vertices) v = yUp ? Vec3(v.x, v.z, -v.y) : v;
  return mesh;
}

Mesh joinedMesh(const Boxes& boxes, double unitsPerMetre) {
  Mesh mesh;
  for (const auto& [name, box] : boxes) mesh = shapes::joined(mesh, meshOf(box, unitsPerMetre));
  return mesh;
}

std::string eachVertex(const Mesh& mesh, std::string_view pattern) {
  std::string text;
  for (const Vec3& v : mesh.vertices) text += format(fmt::runtime(pattern), v.x, v.y, v.z);
  return text;
}

std::string eachTriangle(const Mesh& mesh, std::string_view pattern, std::int64_t first = 0) {
  std::string text;
  for (const auto [a, b, c] : mesh.triangles) text += format(fmt::runtime(pattern), first + a, first + b, first + c);
  return text;
}

std::string cornerFloats(const Mesh& mesh, const std::array<std::uint32_t, 3>& triangle) {
  std::string bytes;
  for (const std::uint32_t corner : triangle) bytes += bytesOf(std::vector{glm::vec3(mesh.vertices[corner])});
  return bytes;
}

std::string plyHeader(const Mesh& mesh, std::string_view form) {
  return format(
      "ply\nformat {} 1.0\nelement vertex {}\nproperty double x\nproperty double y\nproperty double z\n"
      "element face {}\nproperty list uchar int vertex_indices\nend_header\n",
      form, mesh.vertices.size(), mesh.triangles.size());
}

}  // namespace

Boxes twoPipes() {
  return {{"Pipe 1", {{0, 0, 0}, {2, 0.5, 0.25}}}, {"Pipe 2", {{1.97, 0.125, 0.0625}, {3, 0.375, 0.1875}}}};
}

std::string savedBytes(const std::string& extension, const std::function<void(const std::string&)>& save) {
  const auto path =
      std::filesystem::temp_directory_path() / format("saved-{:08x}.{}", std::random_device()(), extension);
  save(toUtf8(path));
  std::string bytes = readFile(path);
  std::filesystem::remove(path);
  return bytes;
}

std::string zip(const std::map<std::string, std::string>& files) {
  return savedBytes("zip", [&](const std::string& path) {
    zip_t* archive = zip_open(path.c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : files)
      zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
    zip_close(archive);
  });
}

std::string obj(const Boxes& boxes) {
  std::string text;
  std::int64_t first = 1;
  for (const auto& [name, box] : boxes) {
    const Mesh mesh = meshOf(box);
    text += format("o {}\n{}{}", name, eachVertex(mesh, "v {} {} {}\n"), eachTriangle(mesh, "f {} {} {}\n", first));
    first += std::ssize(mesh.vertices);
  }
  return text;
}

std::string asciiStl(const Boxes& boxes) {
  std::string text;
  for (const auto& [name, box] : boxes) {
    const Mesh mesh = meshOf(box, 1000);
    text += format("solid {}\n", name);
    for (const auto [a, b, c] : mesh.triangles) {
      const Mesh corners{{mesh.vertices[a], mesh.vertices[b], mesh.vertices[c]}};
      text += format("facet normal 0 0 0\nouter loop\n{}endloop\nendfacet\n",
                     eachVertex(corners, "vertex {:e} {:e} {:e}\n"));
    }
    text += "endsolid\n";
  }
  return text;
}

std::string binaryStl(const Boxes& boxes) {
  const Mesh mesh = joinedMesh(boxes, 1000);
  std::string bytes = format("{:80}", "solid, as many binary files begin") +
                      bytesOf(std::vector{static_cast<std::uint32_t>(mesh.triangles.size())});
  for (const auto& triangle : mesh.triangles)
    bytes += std::string(12, '\0') + cornerFloats(mesh, triangle) + std::string(2, '\0');
  return bytes;
}

std::string asciiPly(const Boxes& boxes) {
  const Mesh mesh = joinedMesh(boxes, 1);
  return plyHeader(mesh, "ascii") + eachVertex(mesh, "{} {} {}\n") + eachTriangle(mesh, "3 {} {} {}\n");
}

std::string binaryPly(const Boxes& boxes) {
  const Mesh mesh = joinedMesh(boxes, 1);
  std::string bytes = plyHeader(mesh, "binary_little_endian") + bytesOf(mesh.vertices);
  for (const auto& triangle : mesh.triangles) bytes += '\3' + bytesOf(std::vector{triangle});
  return bytes;
}

std::string packGlb(std::string json, std::string_view binary) {
  json.resize((json.size() + 3) / 4 * 4, ' ');
  const auto number = [](std::size_t value) { return bytesOf(std::vector{static_cast<std::uint32_t>(value)}); };
  return "glTF" + number(2) + number(28 + json.size() + binary.size()) + number(json.size()) + "JSON" + json +
         number(binary.size()) + std::string("BIN\0", 4) + std::string(binary);
}

std::string glb(const Boxes& boxes) {
  std::string binary;
  std::vector<std::string> nodes, meshes, accessors;
  for (const auto& [name, box] : boxes) {
    nodes.push_back(format(R"({{"name":"{}","mesh":{}}})", name, meshes.size()));
    meshes.push_back(format(R"({{"primitives":[{{"attributes":{{"POSITION":{}}}}}]}})", accessors.size()));
    accessors.push_back(
        format(R"({{"bufferView":0,"byteOffset":{},"componentType":5126,"count":36,"type":"VEC3"}})", binary.size()));
    const Mesh mesh = meshOf(box, 1, true);
    for (const auto& triangle : mesh.triangles) binary += cornerFloats(mesh, triangle);
  }
  return packGlb(format(R"({{"asset":{{"version":"2.0"}},"nodes":[{0}],"meshes":[{1}],"accessors":[{2}],)"
                        R"("bufferViews":[{{"buffer":0,"byteLength":{3}}}],"buffers":[{{"byteLength":{3}}}]}})",
                        fmt::join(nodes, ","), fmt::join(meshes, ","), fmt::join(accessors, ","), binary.size()),
                 binary);
}

std::string dxf(const Boxes& boxes) {
  std::string text = "0\nSECTION\n2\nHEADER\n9\n$INSUNITS\n70\n2\n0\nENDSEC\n0\nSECTION\n2\nENTITIES\n";
  for (const auto& [name, box] : boxes) {
    const Mesh mesh = meshOf(box, 1 / 0.3048);
    text += format("0\nPOLYLINE\n8\n{}\n70\n64\n{}{}0\nSEQEND\n", name,
                   eachVertex(mesh, "0\nVERTEX\n10\n{}\n20\n{}\n30\n{}\n70\n192\n"),
                   eachTriangle(mesh, "0\nVERTEX\n70\n128\n71\n{}\n72\n-{}\n73\n{}\n", 1));
  }
  return text + "0\nENDSEC\n0\nEOF\n";
}

std::string threeMf(const Boxes& boxes) {
  std::string objects, items;
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    const Mesh mesh = meshOf({Vec3(0), boxes[i].box.size()}, 1 / 0.0254);
    const Vec3 place = boxes[i].box.low / 0.0254;
    objects +=
        format(R"(<object id="{}" name="{}"><mesh><vertices>{}</vertices><triangles>{}</triangles></mesh></object>)",
               i + 1, boxes[i].name, eachVertex(mesh, R"(<vertex x="{}" y="{}" z="{}"/>)"),
               eachTriangle(mesh, R"(<triangle v1="{}" v2="{}" v3="{}"/>)"));
    items +=
        format(R"(<item objectid="{}" transform="1 0 0 0 1 0 0 0 1 {} {} {}"/>)", i + 1, place.x, place.y, place.z);
  }
  return zip(
      {{"_rels/.rels", R"(<Relationships><Relationship Target="/3D/m.model" Type="x/3dmodel"/></Relationships>)"},
       {"3D/m.model",
        format(R"(<model unit="inch"><resources>{}</resources><build>{}</build></model>)", objects, items)}});
}

std::string collada(const Boxes& boxes) {
  std::string geometries, nodes;
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    const Mesh mesh = meshOf(boxes[i].box, 1000);
    geometries +=
        format(R"(<geometry id="g{0}"><mesh><source id="s{0}"><float_array id="a{0}" count="{1}">{2}</float_array>
<technique_common><accessor source="#a{0}" count="{3}" stride="3"><param name="X" type="float"/><param name="Y" type="float"/>
<param name="Z" type="float"/></accessor></technique_common></source><vertices id="v{0}"><input semantic="POSITION" source="#s{0}"/>
</vertices><triangles count="12"><input semantic="VERTEX" source="#v{0}" offset="0"/><p>{4}</p></triangles></mesh></geometry>)",
               i, 3 * mesh.vertices.size(), eachVertex(mesh, "{} {} {} "), mesh.vertices.size(),
               eachTriangle(mesh, "{} {} {} "));
    nodes += format(R"(<node id="n{0}" name="{1}"><instance_geometry url="#g{0}"/></node>)", i, boxes[i].name);
  }
  return format(
      R"(<?xml version="1.0"?><COLLADA version="1.4.1"><asset><unit meter="0.001"/><up_axis>Z_UP</up_axis></asset>
<library_geometries>{}</library_geometries><library_visual_scenes><visual_scene id="scene">{}</visual_scene>
</library_visual_scenes><scene><instance_visual_scene url="#scene"/></scene></COLLADA>)",
      geometries, nodes);
}

std::string asciiFbx(const Boxes& boxes) {
  std::string objects, links;
  for (std::size_t i = 1; i <= boxes.size(); ++i) {
    const Box& box = boxes[i - 1].box;
    const Mesh mesh = meshOf({Vec3(0), box.size()}, 1000);
    std::vector<std::int64_t> corners;
    for (const auto [a, b, c] : mesh.triangles) corners.insert(corners.end(), {a, b, -1 - std::int64_t{c}});
    objects += format(R"(Geometry: {0}1, "Geometry::", "Mesh" {{
Vertices: *{1} {{
a: {2}
}}
PolygonVertexIndex: *36 {{
a: {3}
}}
}}
Model: {0}2, "Model::{4}", "Mesh" {{
Properties70: {{
P: "Lcl Translation", "Lcl Translation", "", "A",{5},{6},0
P: "GeometricTranslation", "Vector3D", "Vector", "",0,0,{7}
}}
}}
)",
                      i, 3 * mesh.vertices.size(), eachVertex(mesh, ",{},{},{}").substr(1), fmt::join(corners, ","),
                      boxes[i - 1].name, 1000 * box.low.x, 1000 * box.low.y, 1000 * box.low.z);
    links += format("C: \"OO\",{0}2,0\nC: \"OO\",{0}1,{0}2\n", i);
  }
  // As 3ds Max writes it, in millimetres.
  return format(R"(; FBX 7.4.0 project file
FBXHeaderExtension: {{
FBXVersion: 7400
}}
GlobalSettings: {{
Properties70: {{
P: "UpAxis", "int", "Integer", "",2
P: "FrontAxis", "int", "Integer", "",1
P: "FrontAxisSign", "int", "Integer", "",-1
P: "UnitScaleFactor", "double", "Number", "",0.1
}}
}}
Objects: {{
{}}}
Connections: {{
{}}}
)",
                objects, links);
}

std::string threeDs(const Boxes& boxes) {
  Boxes numbered = boxes;
  for (std::size_t i = 0; i < boxes.size(); ++i) numbered[i].name = format("part{}", i);
  const std::string text = obj(numbered);
  Assimp::Importer importer;
  const aiScene* scene = importer.ReadFileFromMemory(text.data(), text.size(), 0, "obj");
  return savedBytes("3ds", [&](const std::string& path) { Assimp::Exporter().Export(scene, "3ds", path); });
}

std::string ifc(const Boxes& boxes, std::string_view schema) {
  IfcText file(schema);
  for (const auto& [name, box] : boxes)
    file.element("IFCFLOWSEGMENT", name, file.placement(box.low * 1000.0), {file.block(box.size() * 1000.0)});
  return file.text();
}

}  // namespace clashpoint::writers
