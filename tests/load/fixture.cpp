#include "tests/load/fixture.h"

#include <uv.h>

#include <fstream>
#include <random>

#include "core/base/utf8_path.h"
#include "core/clash/detect.h"
#include "core/load/files.h"
#include "core/load/programs.h"

namespace clashpoint {
namespace fs = std::filesystem;

LoadTest::LoadTest() : folder(fs::temp_directory_path() / fmt::format("load-test-{:08x}", std::random_device()())) {
  fs::create_directories(folder / "temporary");
  setVariable("CLASHPOINT_CACHE", folder / "cache");
  setVariable("TMPDIR", folder / "temporary");
}

LoadTest::~LoadTest() {
  for (; !earlierVariables_.empty(); earlierVariables_.pop_back()) {
    const auto& [name, value] = earlierVariables_.back();
    value ? uv_os_setenv(name, value->c_str()) : uv_os_unsetenv(name);
  }
  fs::remove_all(folder);
}

void LoadTest::setVariable(const char* name, const fs::path& value) {
  earlierVariables_.emplace_back(name, environmentVariable(name));
  uv_os_setenv(name, toUtf8(value).c_str());
}

fs::path LoadTest::write(std::string_view name, std::string_view bytes) const {
  fs::path path = folder / pathFromUtf8(name);
  fs::create_directories(path.parent_path());
  std::ofstream(path, std::ios::binary) << bytes;
  return path;
}

ModelPointer LoadTest::load(std::string_view name, std::string_view bytes, const ModelOptions& options) const {
  return loadModel({write(name, bytes), options}, loadOptions);
}

std::string LoadTest::refusal(std::string_view name, std::string_view bytes) const {
  return loadModels(std::array{ModelFile{write(name, bytes)}}, loadOptions).front().error;
}

bool hasIfcConvert() { return findIfcConvert().has_value(); }

std::vector<std::string> partNames(const Model& model) {
  std::vector<std::string> names(model.parts.size());
  std::ranges::transform(model.parts, names.begin(), [&](const Part& part) { return model.nodes[part.node].name; });
  return names;
}

std::vector<std::string> partIds(const Model& model) {
  std::vector<std::string> ids(model.parts.size());
  std::ranges::transform(model.parts, ids.begin(), [&](const Part& part) { return model.nodes[part.node].id; });
  return ids;
}

Box boxOf(const Model& model, std::size_t part) {
  Box box;
  for (const Vec3& vertex : model.meshes[model.parts.at(part).mesh].vertices)
    box.add(model.parts[part].placement * vertex);
  return box;
}

double volumeOf(const Model& model, std::size_t part) {
  const Mesh& mesh = model.meshes[model.parts.at(part).mesh];
  double volume = 0;
  for (const auto [a, b, c] : mesh.triangles)
    volume += dot(mesh.vertices[a], cross(mesh.vertices[b], mesh.vertices[c])) / 6;
  return volume;
}

double areaOf(const Model& model, std::size_t part) {
  const Mesh& mesh = model.meshes[model.parts.at(part).mesh];
  double area = 0;
  for (const auto [a, b, c] : mesh.triangles) {
    area += length(cross(mesh.vertices[b] - mesh.vertices[a], mesh.vertices[c] - mesh.vertices[a])) / 2;
  }
  return area;
}

std::vector<Clash> clashesIn(std::vector<ModelPointer> models) {
  return detect(SceneIndex(Scene(std::move(models))), std::array{Query{}});
}

testing::AssertionResult spans(const Box& box, const Vec3& low, const Vec3& high, double slack) {
  if (largest(max(abs(box.low - low), abs(box.high - high))) <= slack) return testing::AssertionSuccess();
  return testing::AssertionFailure() << fmt::format("it spans ({}, {}, {}) to ({}, {}, {})", box.low.x, box.low.y,
                                                    box.low.z, box.high.x, box.high.y, box.high.z);
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  EXPECT_THAT(text, HasSubstr(std::string(from)));
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

}  // namespace clashpoint
