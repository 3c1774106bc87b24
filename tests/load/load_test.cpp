#include "core/base/error.h"
#include "core/base/utf8_path.h"
#include "tests/load/fixture.h"
#include "tests/load/writers.h"

namespace clashpoint {
namespace {

namespace fs = std::filesystem;
using namespace writers;

const Boxes kBeam = {{"Beam", {Vec3(0), {1, 2, 3}}}};

TEST_F(LoadTest, OneFailureLosesNoOtherFile) {
  const fs::path huge = write("huge.stl", "");
  fs::resize_file(huge, 4'000'000'001);
  const std::vector<ModelFile> files = {{folder / "gone.obj"},
                                        {write("empty.glb", "")},
                                        {write("good.obj", obj(kBeam))},
                                        {write("notes.txt", "x")},
                                        {folder},
                                        {huge}};
  std::vector<std::size_t> told;
  std::vector<double> shares;
  const auto results = loadModels(files, loadOptions, {[&](std::string_view, double done) { shares.push_back(done); }},
                                  [&](std::size_t file, const LoadResult&) { told.push_back(file); });
  EXPECT_EQ(results[0].error, toUtf8(files[0].path) + " does not exist.");
  EXPECT_THAT(results[1].error, HasSubstr("empty.glb is empty"));
  EXPECT_EQ(results[2].model->name, "good.obj");
  EXPECT_THAT(results[3].error, HasSubstr("not of a kind"));
  EXPECT_THAT(results[4].error, HasSubstr("is a folder"));
  EXPECT_THAT(results[5].error, HasSubstr("limit of 4 GB"));
  EXPECT_THAT(told, testing::UnorderedElementsAre(0, 1, 2, 3, 4, 5));
  EXPECT_TRUE(std::ranges::is_sorted(shares));
  EXPECT_DOUBLE_EQ(shares.back(), 1);
}

TEST_F(LoadTest, AModelsOwnUnitReplacesAnyButTheGeneralOneOnlyAnAssumed) {
  const auto model = load("a.obj", obj(kBeam), {.unit = Unit::Foot});
  EXPECT_TRUE(spans(boxOf(*model), Vec3(0), 0.3048 * Vec3(1, 2, 3)));
  EXPECT_EQ(model->assumedUnit, Unit::Foot);
  EXPECT_TRUE(spans(boxOf(*load("a.stl", asciiStl(kBeam), {.unit = Unit::Metre})), Vec3(0), {1000, 2000, 3000}));
  EXPECT_TRUE(spans(boxOf(*load("a.glb", glb(kBeam), {.unit = Unit::Centimetre})), Vec3(0), {0.01, 0.02, 0.03}));
  loadOptions.unit = Unit::Centimetre;
  EXPECT_TRUE(spans(boxOf(*load("a.glb", glb(kBeam))), Vec3(0), {1, 2, 3}));
  EXPECT_TRUE(spans(boxOf(*load("a.obj", obj(kBeam))), Vec3(0), {0.01, 0.02, 0.03}));
}

TEST_F(LoadTest, TheUpAxisIsTurnedBeforeTheOffsetIsAdded) {
  EXPECT_TRUE(
      spans(boxOf(*load("a.obj", obj(kBeam), {.upAxis = UpAxis::Y, .offset = {0, 0, 10}})), {0, -3, 10}, {1, 0, 12}));
  EXPECT_TRUE(spans(boxOf(*load("a.obj", obj(kBeam), {.upAxis = UpAxis::X})), {-3, 0, 0}, {0, 2, 1}));
  EXPECT_TRUE(spans(boxOf(*load("a.glb", glb(kBeam), {.upAxis = UpAxis::Z})), {0, 0, -2}, {1, 3, 0}));
}

TEST(ModelNames, DifferWhereFileNamesDoNot) {
  const std::vector<ModelFile> files = {{"one/a.ifc"}, {"two/a.ifc"}, {"two/a.ifc"},
                                        {"one/b.ifc"}, {"one/c.ifc"}, {"d.ifc", {}, "one/a.ifc"}};
  EXPECT_THAT(modelNames(files, std::array<std::string, 1>{"c.ifc"}),
              ElementsAre("a.ifc (2)", "two/a.ifc", "a.ifc (3)", "b.ifc", "one/c.ifc", "one/a.ifc"));
}

class FaultyReader : public LoadTest {
 protected:
  FaultyReader() { setVariable("CLASHPOINT_READERS", fs::path(MOCK_PROGRAM).parent_path()); }
  void TearDown() override { EXPECT_TRUE(fs::is_empty(folder / "temporary")); }
};

TEST_F(FaultyReader, ThatIsKilledCostsOneMessage) {
  const auto results =
      loadModels(std::vector<ModelFile>{{write("a.obj", "die")}, {write("b.obj", "behave")}}, loadOptions);
  EXPECT_THAT(results[0].error, HasSubstr("a.obj could not be read: the reader crashed"));
  EXPECT_NE(results[1].model, nullptr);
}

TEST_F(FaultyReader, ThatHangsIsStopped) {
  loadOptions.patience = std::chrono::milliseconds(100);
  EXPECT_THAT(refusal("a.obj", "hang"), HasSubstr("no more progress"));
}

TEST_F(FaultyReader, ThatIsSlowHoldsNoOtherModelBackAndCanBeCancelled) {
  std::stop_source stop;
  loadOptions.threads = 2;
  const std::vector<ModelFile> files = {{write("a.obj", "dawdle")}, {write("b.obj", "behave")}};
  const auto cancel = [&](std::size_t file, const LoadResult&) {
    EXPECT_EQ(file, 1);
    stop.request_stop();
  };
  EXPECT_THROW(loadModels(files, loadOptions, {.stop = stop.get_token()}, cancel), Cancelled);
}

TEST_F(FaultyReader, IsNotBelieved) { EXPECT_THAT(refusal("a.obj", "lie"), HasSubstr("answer is damaged")); }
TEST_F(FaultyReader, SaysWhenMemoryRunsOut) { EXPECT_THAT(refusal("a.obj", "exhaust"), HasSubstr("memory")); }
TEST_F(FaultyReader, ThatIsMissingIsNamed) {
  EXPECT_THAT(refusal("a.step", "x"), HasSubstr("clashpoint-read-step is missing"));
}

TEST_F(FaultyReader, AModelReplacedWhileItIsReadIsRefusedAndNotCached) {
  loadOptions.useCache = true;
  EXPECT_THAT(refusal("a.obj", "replace"), HasSubstr("changed while it was being read"));
  EXPECT_FALSE(fs::exists(folder / "cache"));
}

}  // namespace
}  // namespace clashpoint
