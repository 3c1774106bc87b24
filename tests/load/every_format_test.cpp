#include <random>

#include "core/base/utf8_path.h"
#include "core/load/files.h"
#include "tests/load/fixture.h"
#include "tests/load/writers.h"

namespace clashpoint {
namespace {

using namespace writers;

struct Format {
  std::string label;
  std::string extension;
  std::function<std::string(const Boxes&)> write;
  enum class Parts : std::uint8_t { Named, Renamed, OnePerFile } parts = Parts::Named;
  bool isText = false;
};

void PrintTo(const Format& format, std::ostream* out) { *out << format.label; }

std::vector<Format> formats() {
  using enum Format::Parts;
  return {{"Obj", ".obj", obj, Named, true},
          {"AsciiStl", ".stl", asciiStl, Named, true},
          {"BinaryStl", ".stl", binaryStl, OnePerFile},
          {"AsciiPly", ".ply", asciiPly, OnePerFile, true},
          {"BinaryPly", ".ply", binaryPly, OnePerFile},
          {"Glb", ".glb", glb},
          {"Dxf", ".dxf", dxf, Named, true},
          {"ThreeMf", ".3mf", threeMf},
          {"Collada", ".dae", collada, Named, true},
          {"AsciiFbx", ".fbx", asciiFbx, Named, true},
          {"ThreeDs", ".3ds", threeDs, Renamed},
          {"Step", ".step", step, Named, true},
          {"Osg", ".osg", [](const Boxes& boxes) { return openSceneGraph(boxes, "osg"); }, Named, true},
          {"Osgt", ".osgt", [](const Boxes& boxes) { return openSceneGraph(boxes, "osgt"); }, Named, true},
          {"Osgb", ".osgb", [](const Boxes& boxes) { return openSceneGraph(boxes, "osgb"); }},
          {"Ifc2x3", ".ifc", [](const Boxes& boxes) { return ifc(boxes, "IFC2X3"); }, Named, true},
          {"Ifc4x3", ".ifc", [](const Boxes& boxes) { return ifc(boxes, "IFC4X3_ADD2"); }, Named, true},
          {"Ifc4Zipped", ".ifcZIP", [](const Boxes& boxes) { return zip({{"a/b.IFC", ifc(boxes, "IFC4")}}); }}};
}

class EveryFormat : public LoadTest, public testing::WithParamInterface<Format> {
 protected:
  void SetUp() override {
    if (!GetParam().extension.starts_with(".ifc")) return;
    SKIP_WITHOUT_IFCCONVERT();
  }

  void expectTheClash(const std::function<std::string(std::string)>& alter, const std::string& name) const {
    const Format& format = GetParam();
    const Boxes pipes = twoPipes();
    std::vector<ModelPointer> models;
    if (format.parts == Format::Parts::OnePerFile) {
      for (const NamedBox& pipe : pipes) models.push_back(load(name, alter(format.write({pipe}))));
    } else {
      models.push_back(load(name, alter(format.write(pipes))));
    }
    if (format.parts == Format::Parts::Named) {
      EXPECT_THAT(partNames(*models[0]), ElementsAre("Pipe 1", "Pipe 2"));
    }
    EXPECT_THAT(models[0]->skipped, IsEmpty());
    EXPECT_TRUE(spans(boxOf(*models[0]), pipes[0].box.low, pipes[0].box.high));
    EXPECT_TRUE(spans(boxOf(*models.back(), models.back()->parts.size() - 1), pipes[1].box.low, pipes[1].box.high));
    EXPECT_NEAR(volumeOf(*models[0]), 0.25, 1e-6);

    const std::vector<Clash> clashes = clashesIn(models);
    ASSERT_THAT(clashes, SizeIs(1));
    EXPECT_EQ(clashes[0].kind, Kind::Hard);
    EXPECT_NEAR(clashes[0].depth, 30_mm, 0.32_mm);
  }
};

TEST_P(EveryFormat, GivesTheSameClash) { expectTheClash(std::identity(), "pipes" + GetParam().extension); }

TEST_P(EveryFormat, GivesTheSameClashAsWindowsSavesIt) {
  std::string extension = GetParam().extension;
  std::ranges::transform(extension, extension.begin(), [](char letter) { return std::toupper(letter); });
  expectTheClash(
      [](const std::string& bytes) {
        return GetParam().isText ? "\xEF\xBB\xBF" + replaced(bytes, "\n", "\r\n") : bytes;
      },
      "二 楼/-Rohre für Tür" + extension);
}

TEST_P(EveryFormat, IsRefusedWhenCutOff) {
  const std::string bytes = GetParam().write(twoPipes());
  const std::string name = "cut" + GetParam().extension;
  for (const std::size_t percent : {25, 50, 90}) {
    std::string piece = bytes.substr(0, bytes.size() * percent / 100);
    // Cut between two objects, these formats cannot show it.
    if (GetParam().label == "Obj" || GetParam().label == "AsciiStl")
      piece = bytes.substr(0, bytes.rfind(' ', piece.size() - 20));
    EXPECT_THAT(refusal(name, piece), testing::AllOf(HasSubstr(name), HasSubstr("incomplete"))) << percent;
  }
}

TEST_P(EveryFormat, EndsInAModelOrAMessageWhenBytesAreDamaged) {
  const std::string bytes = GetParam().write(twoPipes());
  std::mt19937 random(4);
  std::vector<ModelFile> files;
  for (int i = 0; i < 4; ++i) {
    std::string damaged = bytes;
    for (int k = 0; k < 3; ++k) damaged[random() % damaged.size()] = "0159 ,#-\n"[random() % 9];
    files.push_back({write(fmt::format("{}{}", i, GetParam().extension), damaged)});
  }
  const std::vector<LoadResult> results = loadModels(files, loadOptions);
  for (std::size_t i = 0; i < files.size(); ++i) {
    EXPECT_TRUE(results[i].model || results[i].error.starts_with(toUtf8(files[i].path))) << results[i].error;
    EXPECT_THAT(results[i].error, testing::Not(HasSubstr("answer")));
  }
}

INSTANTIATE_TEST_SUITE_P(, EveryFormat, testing::ValuesIn(formats()), testing::PrintToStringParamName());

class AssimpModels : public LoadTest {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(ASSIMP_TEST_MODELS))
      GTEST_SKIP() << "Install assimp-testmodels, or set ASSIMP_TEST_MODELS in CMake";
  }
};

TEST_F(AssimpModels, BinaryFbxIsRefusedWhenCutOff) {
  const std::string bytes = readFile(ASSIMP_TEST_MODELS "/FBX/spider.fbx");
  EXPECT_THAT(load("whole.fbx", bytes)->parts, SizeIs(19));
  for (const std::size_t percent : {25, 50, 90}) {
    EXPECT_THAT(refusal("cut.fbx", bytes.substr(0, bytes.size() * percent / 100)), HasSubstr("incomplete"));
  }
}

TEST_F(AssimpModels, NoneCrashesOrHangsAReader) {
  std::vector<ModelFile> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(ASSIMP_TEST_MODELS)) {
    if (entry.is_regular_file() && isModelFile(entry.path())) files.push_back({entry.path()});
  }
  const std::vector<LoadResult> results = loadModels(files, loadOptions);
  for (const LoadResult& result : results) EXPECT_THAT(result.error, testing::Not(HasSubstr("the reader")));
  EXPECT_GT(std::ranges::count(results, "", &LoadResult::error), std::ssize(files) * 3 / 4);
}

}  // namespace
}  // namespace clashpoint
