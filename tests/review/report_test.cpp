#include "core/base/atomic_file.h"
#include "tests/review/site.h"

namespace clashpoint {
namespace {

using testing::HasSubstr;
using testing::Not;

Export twoPairs() { return Export("hall.ifc").cube("Beam", 0).cube("Pipe", 0.9).cube("Wall", 5).cube("Duct", 5.5); }

TEST(Report, StatesCoverageAndTolerance) {
  Export hall = twoPairs();
  hall.model.skipped.push_back({"3xY", "Stair", "Its shape could not be meshed."});
  for (const char* extension : {".csv", ".html"}) {
    const std::string text = Site(hall).report(extension);
    EXPECT_THAT(text, HasSubstr("4 of 5 checked"));
    EXPECT_THAT(text, HasSubstr("Stair (3xY): Its shape could not be meshed."));
    EXPECT_THAT(text, HasSubstr("tolerance 1 mm"));
  }
}

TEST(Report, PassesOnlyIfAllWasChecked) {
  const auto passes = [](const Export& model) {
    const Site site(model);
    return Report(site.review, site.index, site.rows).passes();
  };
  const Export clean = Export("hall.ifc").cube("Beam", 0).cube("Pipe", 1);
  Export skipping = clean;
  skipping.model.skipped.push_back({"id", "name", "reason"});
  Export coarse = clean;
  coarse.model.rounding = 2_mm;
  EXPECT_TRUE(passes(clean));
  EXPECT_FALSE(passes(skipping));
  EXPECT_FALSE(passes(coarse));
  EXPECT_THAT(Site(coarse).report(".csv"), HasSubstr("No open clashes, but the check is incomplete"));
}

TEST(Report, OfChosenRowsSaysThatItIsFiltered) {
  const Site site(twoPairs());
  const std::string text = site.report(".csv", {.chosen = std::vector<std::uint32_t>{0}, .filter = "pipes"});
  EXPECT_THAT(text, HasSubstr("Beam against Pipe"));
  EXPECT_THAT(text, Not(HasSubstr("Duct")));
  EXPECT_THAT(text, HasSubstr("Result: 2 open clashes"));
  EXPECT_THAT(text, HasSubstr("only 1 row: pipes"));
}

TEST(Report, NamesPartsThatAreGone) {
  Site site(twoPairs());
  site.put(Export("hall.ifc").cube("Beam", 0).cube("Shelf", 9)).run();
  for (const char* extension : {".json", ".csv", ".html"}) EXPECT_THAT(site.report(extension), HasSubstr("Duct"));
  for (const char* extension : {".xlsx", ".bcf"}) EXPECT_THAT(site.report(extension), testing::StartsWith("PK"));
}

TEST(Report, CancelledHalfwayLeavesTheEarlierOne) {
  const Site site(twoPairs());
  const Report report(site.review, site.index, site.rows);
  for (const char* name : {"r.json", "r.csv", "r.html", "r.xlsx", "r.bcf"}) {
    const Folder folder;
    writeAtomically(folder / name, "last week");
    std::stop_source stop;
    const Progress progress{[&](std::string_view, double) { stop.request_stop(); }, stop.get_token()};
    EXPECT_THROW(writeReport(report, folder / name, progress), Cancelled) << name;
    EXPECT_EQ(contentOf(folder / name), "last week");
    EXPECT_EQ(folder.size(), 1);
  }
}

TEST(AtomicFile, RefusesAWriteProtectedFileAndAMissingFolder) {
  const Folder folder;
  writeAtomically(folder / "kept.csv", "kept");
  permissions(folder / "kept.csv", std::filesystem::perms::owner_read);
  EXPECT_THAT(errorOf([&] { writeAtomically(folder / "kept.csv", "new"); }), HasSubstr("kept.csv cannot be written"));
  EXPECT_EQ(contentOf(folder / "kept.csv"), "kept");
  EXPECT_THAT(errorOf([&] { writeAtomically(folder / "none/r.csv", "new"); }), HasSubstr("r.csv cannot be written"));
}

TEST(AtomicFile, WritesThroughALinkAndKeepsPermissions) {
  const Folder folder;
  constexpr auto kPrivate = std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
  writeAtomically(folder / "real", "old");
  permissions(folder / "real", kPrivate);
  create_symlink(folder / "real", folder / "link");
  writeAtomically(folder / "link", "new");
  EXPECT_EQ(contentOf(folder / "real"), "new");
  EXPECT_EQ(status(folder / "real").permissions(), kPrivate);
}

}  // namespace
}  // namespace clashpoint
