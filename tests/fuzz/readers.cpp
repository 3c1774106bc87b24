// The formats that Clashpoint parses itself.

#include "core/formats/readers.h"

#include <fstream>

#include "core/formats/ifc/bodies.h"
#include "core/formats/ifc/facets.h"
#include "core/formats/ifc/job_file.h"
#include "core/formats/ifc/properties.h"
#include "tests/fuzz/target.h"
#include "tests/load/ifc_text.h"
#include "tests/load/writers.h"
#include "tests/review/site.h"

namespace clashpoint::fuzz {
namespace {

using namespace writers;

/// An input that holds `sideFileWord` is passed over, since it could name any file on the disk.
auto reader(Reading (*read)(Input&), std::string_view sideFileWord = {}) {
  return [=](std::string_view bytes) {
    if (!sideFileWord.empty() && lowerCase(bytes).find(sideFileWord) != std::string::npos) return;
    static const Folder folder;
    Input input(folder / "model");
    std::ofstream(input.path(), std::ios::binary) << bytes;
    const std::string answer = encode(read(input));
    try {
      decodeReading(answer);
    } catch (const Unreadable&) {
      require(false, "what a reader makes is a valid model");
    }
  };
}

/// All that is done with an IFC file, short of running IfcConvert.
void parseIfc(std::string_view bytes) {
  using namespace ifc;
  const Entities file(std::string(bytes), Input({}));
  const Units units = unitsOf(file);
  mapConversionOf(file, units.metresPerLength.value_or(1));
  GeometryPool pool(file, units.metresPerLength.value_or(1));
  const JobWriter writer(file, units, pool);
  const Structure structure(file);
  const Bodies bodies(file, structure, pool);
  for (const Solid& solid : bodies.solids()) {
    writer.write(std::array{&solid});
    meshOfFacets(pool.original(solid.material.items.front()));
  }
  std::vector<PropertySet> sets;
  Properties properties(file, structure, sets);
  for (const auto& [element, body] : bodies.ofElements()) properties.of(Value(file, element));
}

std::string ifcWithRelations() {
  IfcText file;
  const auto list = [](const std::string& item) { return '(' + item + ')'; };
  const auto wall =
      file.element("IFCWALL", R"(T\X2\00FC\X0\r\S\d)", file.placement({}), {file.mapped(file.block(Vec3(1000)))});
  file.relate("IFCRELVOIDSELEMENT", wall, file.element("IFCOPENINGELEMENT", "", "$", {file.block(Vec3(100))}));
  const auto property = file.add("IFCPROPERTYSINGLEVALUE('Fire',$,IFCLABEL('F90'),$)");
  file.relate("IFCRELDEFINESBYPROPERTIES", list(wall), file.rooted("IFCPROPERTYSET", "Common", list(property)));
  file.relate("IFCRELASSOCIATESMATERIAL", list(wall), file.add("IFCMATERIAL('Brick',$,$)"));
  file.add("IFCMAPCONVERSION(#3,{},5.E5,54.E5,100.,0.,1.,1.)", file.add("IFCPROJECTEDCRS('',$,$,$,$,$,#4)"));
  return file.text();
}

std::string ifcWithFaces() {
  IfcText file;
  const auto loop =
      file.add("IFCPOLYLOOP((#1,{},{},{}))", file.point({9, 0, 0}), file.point({2, 2, 0}), file.point({0, 9, 0}));
  const auto shell =
      file.add("IFCCLOSEDSHELL(({}))", file.add("IFCFACE(({}))", file.add("IFCFACEBOUND({},.F.)", loop)));
  const auto points = file.add("IFCCARTESIANPOINTLIST3D(((0.,0.,0.),(9.,0.,0.),(0.,9.,0.),(0.,0.,6.)))");
  const auto holed = file.add("IFCINDEXEDPOLYGONALFACEWITHVOIDS((1,2,3),((2,3,4)))");
  file.element("IFCPLATE", "Plate", "$",
               {file.add("IFCFACETEDBREP({})", shell),
                file.add("IFCTRIANGULATEDFACESET({},$,.T.,((1,2,3),(1,4,2)),(2,3,4,1))", points),
                file.add("IFCPOLYGONALFACESET({},.T.,({}),$)", points, holed)});
  return file.text();
}

std::string dxfWithBlocks() {
  std::string text =
      "0 SECTION 2 BLOCKS 0 BLOCK 2 A 10 1 0 3DFACE 8 0 10 1 11 2 12 2 22 1 13 1 23 1 0 ENDBLK 0 ENDSEC "
      "0 SECTION 2 ENTITIES 0 INSERT 2 A 10 10 41 2 50 90 70 2 44 3 230 -1 "
      "0 MESH 92 3 10 0 10 4 10 0 20 4 93 4 90 3 90 0 90 1 90 2 "
      "0 POLYLINE 70 16 71 2 72 2 0 VERTEX 10 1 0 VERTEX 20 1 0 VERTEX 30 1 0 VERTEX 10 2 0 SEQEND 0 ENDSEC 0 EOF ";
  std::ranges::replace(text, ' ', '\n');
  return text;
}

std::string gltfWithInstances() {
  return packGlb(R"({"nodes":[{"children":[1],"scale":[1,2,-1],"rotation":[0,0,0,1]},
{"mesh":0,"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"TRANSLATION":0}}}}],
"meshes":[{"weights":[1],"primitives":[{"mode":5,"attributes":{"POSITION":0},"targets":[{"POSITION":1}]}]}],
"accessors":[{"bufferView":0,"componentType":5121,"count":3,"type":"VEC3"},{"componentType":5121,"count":3,
"type":"VEC3","sparse":{"count":1,"indices":{"bufferView":0,"componentType":5121},"values":{"bufferView":0}}}],
"bufferViews":[{"buffer":0,"byteLength":12,"byteStride":4}],"buffers":[{"byteLength":12}]})",
                 bytesOf<std::uint8_t>({0, 0, 0, 0, 9, 0, 0, 0, 0, 9, 0, 0}));
}

}  // namespace

std::vector<Target> readerTargets() {
  const Boxes box = {{"Box", {Vec3(0), {1, 2, 3}}}};
  const std::string concave =
      "g a\nv 0 0 0\nv 4 0 0\nv 1 1 0\nv 0 4 0\nf 2/1 3/1 4/1 1/1\ng b\nl 1 \\\n -1\ng a\np 1\n";
  return {{"obj", reader(readObj, "mtllib"), {obj(box), concave}},
          {"stl", reader(readStl), {asciiStl(box), binaryStl(box)}},
          {"ply", reader(readPly), {asciiPly(box), binaryPly(box)}},
          {"dxf", reader(readDxf), {dxf(box), dxfWithBlocks()}},
          {"gltf", reader(readGltf, "\"uri\""), {glb(box), gltfWithInstances()}},
          {"ifc", parseIfc, {ifcWithRelations(), ifcWithFaces()}}};
}

}  // namespace clashpoint::fuzz
