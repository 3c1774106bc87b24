#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

#include <random>

#include "tests/load/fixture.h"
#include "tests/load/writers.h"
#include "tests/support/shapes.h"

namespace clashpoint {
namespace {

using namespace writers;
using Gltf = LoadTest;

/// The 36 corners of the box from 0 to (1, 2, 3), which stands 2 m tall.
std::vector<glm::vec3> corners() {
  const Mesh mesh = shapes::box(Vec3(0), {1, 2, 3});
  std::vector<glm::vec3> points;
  for (const auto& triangle : mesh.triangles) {
    for (const std::uint32_t corner : triangle) points.emplace_back(mesh.vertices[corner]);
  }
  return points;
}

std::string json(std::string_view nodes) {
  return replaced(
      R"({"asset":{"version":"2.0"},"nodes":[NODES],"meshes":[{"name":"Box","primitives":[{"attributes":{"POSITION":0}}]}],
"accessors":[{"bufferView":0,"componentType":5126,"count":36,"type":"VEC3"},{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"}],
"bufferViews":[{"buffer":0,"byteLength":432}],"buffers":[{"byteLength":432}]})",
      "NODES", nodes);
}

std::string boxes(std::string_view nodes) { return packGlb(json(nodes), bytesOf(corners())); }

std::string nodeWith(const Mat3& m, const Vec3& shift) {
  return fmt::format(R"({{"mesh":0,"matrix":[{},{},{},0,{},{},{},0,{},{},{},0,{},{},{},1]}})", m[0].x, m[0].y, m[0].z,
                     m[1].x, m[1].y, m[1].z, m[2].x, m[2].y, m[2].z, shift.x, shift.y, shift.z);
}

TEST_F(Gltf, AnyMatrixPutsTheCornersRightAndTheFacesOutwards) {
  std::mt19937 random(2);
  const auto vector = [&] {
    std::uniform_real_distribution<double> number(-2, 2);
    return Vec3{number(random), number(random), number(random)};
  };
  std::vector<std::pair<Mat3, Vec3>> transforms;
  std::vector<std::string> nodes;
  for (int i = 0; i < 100; ++i) {
    const auto& [linear, shift] = transforms.emplace_back(Mat3{vector(), vector(), vector()}, 2.7e6 * vector());
    nodes.push_back(nodeWith(linear, shift));
  }
  const auto model = load("a.glb", boxes(fmt::to_string(fmt::join(nodes, ","))));
  for (std::size_t i = 0; i < transforms.size(); ++i) {
    Box expected;
    for (const Vec3 corner : corners()) {
      const Vec3 placed = transforms[i].first * corner + transforms[i].second;
      expected.add(Vec3(placed.x, -placed.z, placed.y));
    }
    EXPECT_TRUE(spans(boxOf(*model, i), expected.low, expected.high, 1e-8));
    EXPECT_NEAR(volumeOf(*model, i), 6 * std::abs(determinant(transforms[i].first)), 1e-9);
  }
  EXPECT_LT(model->rounding, 0.001_mm);
}

TEST_F(Gltf, InstancesShareAMeshForEachScaleDespiteFloatNoise) {
  std::vector<std::string> nodes;
  for (int i = 0; i < 90; ++i) {
    const Mat3 turn = Placement::turn(normalize(Vec3(1, i, 2)), i).rotation;
    nodes.push_back(nodeWith(glm::mat3(turn * std::array{1.0, -1.0, 2.5}[i % 3]), Vec3(i)));
  }
  EXPECT_THAT(load("a.glb", boxes(fmt::to_string(fmt::join(nodes, ","))))->meshes, SizeIs(3));
}

TEST_F(Gltf, KeepsTheTreeWithoutItsEmptyBranches) {
  const auto model = load(
      "a.glb",
      boxes(
          R"({"name":"Pump","children":[1,2,3]},{"name":"Lamp"},{"mesh":0},{"name":"Gone","mesh":0,"scale":[0,0,0]})"));
  EXPECT_THAT(partIds(*model), ElementsAre("Pump/Box"));
  EXPECT_THAT(model->nodes, SizeIs(2));
  ASSERT_THAT(model->skipped, SizeIs(1));
  EXPECT_EQ(model->skipped[0].id, "Pump/Gone");
}

TEST_F(Gltf, MakesAPartOfEachGpuInstance) {
  const auto model =
      load("a.glb", boxes(R"({"mesh":0,"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"TRANSLATION":1}}}})"));
  ASSERT_THAT(model->parts, SizeIs(3));
  const Vec3 shift = corners()[2];
  EXPECT_TRUE(spans(boxOf(*model, 2), {shift.x, -shift.z - 3, shift.y}, {shift.x + 1, -shift.z, shift.y + 2}));
}

TEST_F(Gltf, FindsABufferWithAnEscapedNameAfterAMark) {
  const std::string text =
      "\xEF\xBB\xBF" + replaced(json(R"({"mesh":0})"), R"([{"byteLength")", R"([{"uri":"my%20data.bin","byteLength")");
  EXPECT_THAT(refusal("a.gltf", text), HasSubstr("needs the file my data.bin"));
  write("my data.bin", "short");
  EXPECT_THAT(refusal("a.gltf", text), HasSubstr("my data.bin, which is cut off"));
  write("my data.bin", bytesOf(corners()));
  EXPECT_NEAR(volumeOf(*load("a.gltf", text)), 6, 1e-12);
  EXPECT_THAT(refusal("a.gltf", text.substr(0, text.size() / 2)), HasSubstr("incomplete"));
}

TEST_F(Gltf, UnpacksDraco) {
  const std::vector<glm::vec3> points = corners();
  draco::TriangleSoupMeshBuilder soup;
  soup.Start(12);
  const int positions = soup.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
  for (std::uint32_t i = 0; i < 12; ++i) {
    soup.SetAttributeValuesForFace(positions, draco::FaceIndex(i), &points[3 * i], &points[3 * i + 1],
                                   &points[3 * i + 2]);
  }
  draco::EncoderBuffer packed;
  ASSERT_TRUE(draco::Encoder().EncodeMeshToBuffer(*soup.Finalize(), &packed).ok());
  const std::string text = replaced(
      replaced(json(R"({"mesh":0})"), "432", std::to_string(packed.size())), R"({"attributes")",
      R"({"extensions":{"KHR_draco_mesh_compression":{"bufferView":0,"attributes":{"POSITION":0}}},"attributes")");
  EXPECT_NEAR(volumeOf(*load("a.glb", packGlb(text, {packed.data(), packed.size()}))), 6, 1e-6);
}

TEST_F(Gltf, UnpacksMeshopt) {
  std::vector<unsigned char> packed(meshopt_encodeVertexBufferBound(36, 12));
  packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), corners().data(), 36, 12));
  const std::string text = replaced(
      json(R"({"mesh":0})"), R"({"buffer":0,)",
      fmt::format(
          R"({{"extensions":{{"EXT_meshopt_compression":{{"buffer":0,"byteLength":{},"byteStride":12,"count":36,"mode":"ATTRIBUTES"}}}},"buffer":1,)",
          packed.size()));
  EXPECT_NEAR(volumeOf(*load("a.glb", packGlb(text, bytesOf(packed)))), 6, 1e-12);
}

TEST_F(Gltf, FloatsFarFromTheOriginAreTooCoarse) {
  const auto model = load("a.glb", glb({{"far", {{5'400'000, 0, 0}, {5'400'008, 1, 1}}}}));
  EXPECT_DOUBLE_EQ(model->rounding, 0.5);
  EXPECT_TRUE(model->tooCoarse());
}

TEST_F(Gltf, RefusalsNameTheCause) {
  const auto altered = [](std::string_view from, std::string_view to) {
    return packGlb(replaced(json(R"({"mesh":0})"), from, to), bytesOf(corners()));
  };
  EXPECT_THAT(refusal("a.glb", altered("36", "37")), HasSubstr("past the end"));
  EXPECT_THAT(refusal("a.glb", altered("36", "900000000")), HasSubstr("limit of 200,000,000 triangles"));
  EXPECT_THAT(refusal("a.glb", altered(R"("nodes")", R"("extensionsRequired":["ACME_folding"],"nodes")")),
              HasSubstr("ACME_folding"));
  EXPECT_THAT(refusal("a.glb", boxes(R"({"children":[1]},{"mesh":0,"children":[1]})")),
              HasSubstr("holds a part of itself"));
}

}  // namespace
}  // namespace clashpoint
