#include "core/load/cache.h"

#include "core/load/files.h"
#include "core/load/messages.h"
#include "tests/load/fixture.h"
#include "tests/load/writers.h"
#include "tests/support/shapes.h"

namespace clashpoint {
namespace {

namespace fs = std::filesystem;

/// It has something in every field.
Reading fullReading() {
  Reading reading{.sideFiles = {{"none.bin", ""}}};
  Model& model = reading.model;
  model = {.source = Source::Ifc,
           .assumedUnit = Unit::Foot,
           .upAxis = UpAxis::Y,
           .mapConversion = Placement::shift(Vec3(5)),
           .mapScale = 0.9996,
           .meshingError = 1e-5,
           .rounding = 1e-6,
           .propertySets = {{"Set", {{"Name", "Value"}}}},
           .relations = {{Relation::Kind::Joins, 0, 1}},
           .systems = {{"Air", {1}}},
           .skipped = {{"id", "name", "why"}},
           .notes = {"Note."}};
  model.addPart("Box", shapes::box(Vec3(0), Vec3(1)), Placement::turn({0, 0, 1}, 1));
  model.addPart("Line", shapes::line(Vec3(0), Vec3(1)));
  model.nodes[1] = {"Line", "id", "IfcWall", 0, 1, {0}};
  model.parts[0].colour = Colour{1, 2, 3, 4};
  model.meshes[0].colours = {{2, {5, 6, 7, 8}}};
  return reading;
}

TEST(Reading, SurvivesEncoding) {
  const std::string bytes = encode(fullReading());
  const Reading decoded = decodeReading(bytes);
  EXPECT_EQ(encode(decoded), bytes);
  EXPECT_EQ(decoded.model.meshes, fullReading().model.meshes);
  EXPECT_EQ(decoded.model.parts[0].colour, (Colour{1, 2, 3, 4}));
  EXPECT_EQ(decoded.model.propertySets[0].properties[0].value, "Value");
}

TEST(Reading, EveryTruncationIsRefused) {
  const std::string bytes = encode(fullReading());
  const std::string entry = digest(bytes) + bytes;
  for (std::size_t size = 0; size < bytes.size(); ++size)
    EXPECT_THROW(decodeReading(bytes.substr(0, size)), Unreadable);
  for (std::size_t size = 0; size < entry.size(); ++size)
    EXPECT_THROW(decodeCacheEntry(entry.substr(0, size)), Unreadable);
  EXPECT_THROW(decodeReading(bytes + ' '), Unreadable);
}

TEST(Reading, AChangedByteIsRefusedOrLeavesAModelThatIsSafeToUse) {
  const std::string bytes = encode(fullReading());
  std::size_t refused = 0;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    std::string changed = bytes;
    changed[at] = static_cast<char>(~changed[at]);
    EXPECT_THROW(decodeCacheEntry(digest(bytes) + changed), Unreadable);
    try {
      const Model model = decodeReading(changed).model;
      for (const Part& part : model.parts) {
        const Mesh& mesh = model.meshes.at(part.mesh);
        for (const auto& triangle : mesh.triangles) EXPECT_LT(std::ranges::max(triangle), mesh.vertices.size());
      }
    } catch (const Unreadable&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, bytes.size() / 4);
}

TEST(Messages, ComeOutWholeHoweverTheStreamIsCut) {
  const std::string stream = messageHeader(MessageKind::Progress, 1) + "a" + messageHeader(MessageKind::Refusal, 0) +
                             messageHeader(MessageKind::Reading, 5) + "model";
  for (std::size_t cut = 0; cut < stream.size(); ++cut) {
    std::vector<std::string> contents;
    MessageSplitter splitter([&](MessageKind, std::string content) { contents.push_back(std::move(content)); });
    splitter.feed(stream.substr(0, cut));
    EXPECT_LT(contents.size(), 3);
    splitter.feed(stream.substr(cut));
    EXPECT_THAT(contents, ElementsAre("a", "", "model"));
  }
  EXPECT_THROW(MessageSplitter({}).feed("Segmentation fault"), Unreadable);
}

class Cached : public LoadTest {
 protected:
  Cached() { loadOptions.useCache = true; }

  std::vector<fs::path> entries() const { return {fs::directory_iterator(folder / "cache"), {}}; }

  /// Puts a model named "Box" in place of the one entry, so that using the cache shows.
  void markEntry() const {
    ASSERT_THAT(entries(), SizeIs(1));
    Reading marked = fullReading();
    marked.model.mapConversion.reset();
    marked.sideFiles = decodeCacheEntry(readFile(entries()[0])).sideFiles;
    Cache().store(entries()[0].stem().string(), encode(marked));
  }

  const std::string pipes = "mtllib a.mtl\n" + writers::obj(writers::twoPipes());
};

TEST_F(Cached, TheSameContentIsNotReadAgainWhateverTheOptions) {
  load("a.obj", pipes);
  markEntry();
  EXPECT_EQ(partNames(*load("elsewhere/a.obj", pipes, {.offset = Vec3(1)}))[0], "Box");
  loadOptions.useCache = false;
  EXPECT_EQ(partNames(*load("a.obj", pipes))[0], "Pipe 1");
}

TEST_F(Cached, OtherContentIsReadEvenWithTheSameSizeAndTime) {
  const auto time = fs::last_write_time(load("a.obj", pipes)->path);
  const fs::path path = write("a.obj", replaced(pipes, "Pipe", "Duct"));
  fs::last_write_time(path, time);
  EXPECT_EQ(partNames(*loadModel({path}))[0], "Duct 1");
}

TEST_F(Cached, ASideFileThatAppearsOrChangesIsNoticed) {
  load("a.obj", pipes);
  for (const char* content : {"newmtl a", "newmtl b"}) {
    markEntry();
    write("a.mtl", content);
    EXPECT_EQ(partNames(*load("a.obj", pipes))[0], "Pipe 1");
  }
}

TEST_F(Cached, ADamagedEntryIsReplaced) {
  load("a.obj", pipes);
  fs::resize_file(entries()[0], 100);
  EXPECT_THAT(load("a.obj", pipes)->parts, SizeIs(2));
  EXPECT_THAT(decodeCacheEntry(readFile(entries()[0])).model.parts, SizeIs(2));
}

TEST_F(Cached, AFolderThatCannotBeMadeIsNoError) {
  setVariable("CLASHPOINT_CACHE", write("file", "x") / "cache");
  EXPECT_THAT(load("a.obj", pipes)->parts, SizeIs(2));
}

TEST_F(Cached, DropsWhatWasUsedLongestAgoAndNothingElse) {
  const std::string bytes = encode(fullReading());
  const Cache cache(folder / "cache", 5 * bytes.size() / 2);
  const fs::path foreign = write("cache/thesis.txt", std::string(100'000, 'x'));
  cache.store("first", bytes);
  cache.store("second", bytes);
  for (const fs::path& entry : entries())
    fs::last_write_time(entry, fs::last_write_time(entry) - std::chrono::hours(1));
  EXPECT_TRUE(cache.find("first", folder));
  cache.store("third", bytes);
  EXPECT_TRUE(cache.find("first", folder));
  EXPECT_FALSE(cache.find("second", folder));
  EXPECT_TRUE(fs::exists(foreign));
}

}  // namespace
}  // namespace clashpoint
