#include "core/review/project_file.h"

#include <random>

#include "core/base/atomic_file.h"
#include "tests/review/site.h"

namespace clashpoint {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

// Every later release must open this file whole. It is never rewritten.
const fs::path kVersionOne = fs::path(CLASHPOINT_SOURCE_DIR) / "tests" / "review" / "version-1.clashpoint";

std::string errorIn(std::string_view original, std::string_view replacement) {
  std::string text = contentOf(kVersionOne);
  text.replace(text.find(original), original.size(), replacement);
  return errorOf([&] { parseProject(text, "p.clashpoint"); });
}

TEST(ProjectFile, VersionOneOpensWhole) {
  Site site;
  site.project = loadProject(kVersionOne);
  const Project& project = site.project;
  ASSERT_EQ(project.models.size(), 2);
  EXPECT_EQ(project.models[1].path, fs::canonical(kVersionOne).parent_path().parent_path() / u8"管道" / "pipes 2.obj");
  EXPECT_EQ(project.models[1].options, (ModelOptions{Unit::Inch, UpAxis::Y, {0, 0, 1.5}, false}));
  EXPECT_EQ(project.tests.at(1), (clashpoint::Test{3, "Pipes near steel", parseSelector("name = Pipe*"),
                                                   parseSelector("class = IfcBeam"), 2_mm, 50_mm, false, false}));
  EXPECT_EQ(reasonOf(project.rules.at(2)), "Sleeves");
  EXPECT_FALSE(project.rules.at(1).enabled);
  EXPECT_EQ(project.groupBy, GroupBy::Storey);
  EXPECT_EQ(project.groupDistance, 2.5);
  EXPECT_EQ(project.points.at(0), (PickedPoint{"P1", {"frame.ifc", "Beam"}, {0.5, 0.5, 1}, {0, 0, 1}}));
  EXPECT_EQ(project.ledger.revision(), 2);

  // Its ids are still those that a run gives.
  site.put(Export("frame.ifc").cube("Beam", 0)).put(Export("pipes.obj").cube("Pipe 1", 0.97).cube("Pipe 2", 9)).run();
  EXPECT_EQ(site.index.scene().moveOf(site.part("Pipe 2")) * Vec3(1, 0, 0), Vec3(0, 1, 4));
  EXPECT_EQ(site.row("Beam", "Pipe 1").status, Status::Approved);
  EXPECT_EQ(
      site.review.notesOf(site.row("Beam", "Pipe 1")),
      (Notes{"Structure",
             "Level 1 openings",
             {{"6f1d2c3b-4a5e-4f60-8a7b-9c0d1e2f3a4b", "Coordinator", "2026-03-31T09:30:00Z", "Agreed.\n\"Go\""}}}));
  EXPECT_EQ(site.row("Beam", "Old pipe").presence, Presence::PartRemoved);
}

TEST(ProjectFile, IsWrittenAsItWasRead) {
  const fs::path real = fs::canonical(kVersionOne);
  EXPECT_EQ(projectText(loadProject(real), real), contentOf(real));
}

TEST(ProjectFile, AnyTextAndNumberSurvive) {
  std::mt19937_64 random(5);
  const std::array<std::string_view, 9> pieces{"\"", "\\", "\n", "\t", {"\0", 1}, "</script>", "风", "😀", "a"};
  std::uniform_real_distribution<double> exponent(-30, 10);
  for (int trial = 0; trial < 200; ++trial) {
    std::string text;
    while (random() % 8 != 0) text += pieces[random() % pieces.size()];
    const double number = std::pow(10, exponent(random));
    const Project project{.tests = {{.name = text, .tolerance = number}},
                          .points = {{text, {text, text}, Vec3(-number), {0, 0, 1}}}};
    ASSERT_EQ(parseProject(projectText(project, "p.clashpoint"), "p.clashpoint"), project);
  }
}

TEST(ProjectFile, MovesAlongWithItsModels) {
  const Folder folder;
  fs::create_directories(folder / "job/review");
  fs::create_directory_symlink(folder / "job", folder / "shortcut");
  Project project;
  project.addModel(folder / "shortcut/models/a.ifc");
  saveProject(project, folder / "shortcut/review/p.clashpoint");
  fs::rename(folder / "job", folder / "工地 2");
  EXPECT_EQ(loadProject(folder / "工地 2/review/p.clashpoint").models.at(0).path, folder / "工地 2/models/a.ifc");
}

TEST(ProjectFile, FromANewerVersionIsNeitherReadNorReplaced) {
  const Folder folder;
  const std::string newer = R"({"format": "clashpoint-project", "version": 2, "models": "otherwise"})";
  writeAtomically(folder / "p.clashpoint", newer);
  EXPECT_THAT(errorOf([&] { loadProject(folder / "p.clashpoint"); }), HasSubstr("saved by a newer Clashpoint"));
  EXPECT_THROW(saveProject({}, folder / "p.clashpoint"), NewerProject);
  EXPECT_EQ(contentOf(folder / "p.clashpoint"), newer);
}

TEST(ProjectFile, NamesThePlaceOfAMistake) {
  EXPECT_THAT(errorIn("\"clearance\"", "\"clearence\""), HasSubstr("tests[1] has \"clearence\""));
  EXPECT_THAT(errorIn("0.002", "-0.002"), HasSubstr("tests[1].tolerance is negative"));
  EXPECT_THAT(errorIn("0.002", "\"2mm\""), HasSubstr("tests[1].tolerance is not a number"));
  EXPECT_THAT(errorIn("class = IfcBeam", "kind = IfcBeam"), HasSubstr("tests[1].b is wrong. The set"));
  EXPECT_THAT(errorIn("[0, -1, 0]", "[0, -2, 0]"), HasSubstr("moves[0].rotation is not a rotation"));
  EXPECT_THAT(errorIn("\"notes\": 0", "\"notes\": 1"), HasSubstr("is past the end of the notes"));
  EXPECT_THAT(errorIn("\"id\": 3", "\"id\": 1"), HasSubstr("tests[1] has the id of an earlier test"));
}

TEST(ProjectFile, CutOffAnywhereIsRefused) {
  const std::string whole = contentOf(kVersionOne);
  for (std::size_t size = 0; size + 1 < whole.size(); ++size) {
    ASSERT_THAT(errorOf([&] { parseProject(whole.substr(0, size), "p.clashpoint"); }), HasSubstr("p.clashpoint"))
        << size;
  }
  EXPECT_EQ(parseProject("\xEF\xBB\xBF" + whole, "p.clashpoint").models.size(), 2);
}

}  // namespace
}  // namespace clashpoint
