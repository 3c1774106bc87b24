#include <fmt/core.h>

#include "core/report/bcf_import.h"
#include "tests/review/site.h"

namespace clashpoint {
namespace {

using testing::HasSubstr;

Export ceiling(int joists = 3, double depth = 30_mm) {
  Export plan("ceiling.ifc");
  plan.box("Duct", {-1, 1, 1 - depth}, {30, 1.5, 1.5});
  for (int i = 0; i < joists; ++i) plan.box(fmt::format("Joist {}", i), {2 * i, 0, 0}, {2 * i + 1, 4, 1});
  return plan;
}

std::vector<BcfTopic> exported(const Site& site, const ReportOptions& options = {}) {
  return parseBcf(site.report(".bcf", options), "week.bcf");
}

BcfImport import(Site& site, std::span<const BcfTopic> topics) {
  BcfImport result = importBcf(site.review, site.rows, topics, site.project.groupDistance);
  site.adopt(result.ledger);
  return result;
}

TEST(Bcf, CarriesAReviewFromOneProjectToAnother) {
  Site sender(ceiling());
  sender.edit(sender.groups()[0].rows, {Status::Approved, "结构", Comment::make("A & B", "<b>Notch</b>\nthem")});
  for (const BcfVersion version : {BcfVersion::V21, BcfVersion::V30}) {
    for (const GroupBy by : {GroupBy::Cause, GroupBy::Classes}) {
      Site receiver(ceiling());
      EXPECT_EQ(import(receiver, exported(sender, {.groupBy = by, .bcfVersion = version})).matched, 1);
      EXPECT_EQ(receiver.groups()[0].status, Status::Approved);
      EXPECT_EQ(receiver.review.notesOf(receiver.rows[2]), sender.review.notesOf(sender.rows[2]));
    }
  }
}

TEST(Bcf, ComingBackUnchangedChangesNothing) {
  Site site(ceiling().cube("Pump", 0, 9).cube("Tank", 0.5, 9));
  const Comment comment = Comment::make("", " On two topics\r\n");
  site.edit("Duct", "Joist 1", {Status::Approved, "Steel", comment});
  site.edit("Duct", "Joist 2", {.assignee = "Timber"});
  site.edit("Pump", "Tank", {.comment = comment});
  const Ledger before = site.project.ledger;
  EXPECT_EQ(import(site, exported(site)).ledger, before);
}

TEST(Bcf, TakesOtherProgramsWordsAndEachCommentOnce) {
  Site site(ceiling());
  std::vector<BcfTopic> topics = exported(site);
  topics[0].comments.push_back(Comment::make("Structure", "Done"));
  topics.push_back({.guid = "0d4c2a7e-0000-4000-8000-000000000000", .title = "Somebody else's"});
  for (const auto& [word, status] : {std::pair("In Progress", Status::Reviewed), std::pair("Parked", Status::Reviewed),
                                     std::pair("CLOSED", Status::Resolved), std::pair("ReOpened", Status::Active)}) {
    topics[0].status = word;
    EXPECT_THAT(import(site, topics).unmatched, testing::ElementsAre("Somebody else's"));
    EXPECT_EQ(site.rows[0].status, status) << word;
    EXPECT_EQ(site.review.notesOf(site.rows[0]).comments.size(), 1);
  }
}

TEST(Bcf, AnApprovalCoversOnlyWhatWasSent) {
  Site site(ceiling());
  std::vector<BcfTopic> topics = exported(site);
  topics[0].status = "Approved";

  Site deeper = site;
  deeper.put(ceiling(3, 60_mm)).run();
  EXPECT_EQ(import(deeper, topics).matched, 1);
  EXPECT_EQ(deeper.groups()[0].open, 3);

  site.put(ceiling(4)).run();
  EXPECT_EQ(exported(site)[0].guid, topics[0].guid);
  import(site, topics);
  EXPECT_EQ(site.row("Duct", "Joist 2").status, Status::Approved);
  EXPECT_EQ(site.row("Duct", "Joist 3").status, Status::New);
}

TEST(Bcf, AnUntouchedTopicUndoesNoLaterDecision) {
  Site site(ceiling());
  site.edit(site.groups()[0].rows, {.assignee = "Steel"});
  std::vector<BcfTopic> topics = exported(site);
  site.edit(site.groups()[0].rows, {Status::Approved, "Timber"});
  const Ledger before = site.project.ledger;
  EXPECT_EQ(import(site, topics).ledger, before);

  topics[0].modified = true;
  import(site, topics);
  EXPECT_EQ(site.groups()[0].open, 3);
}

TEST(Bcf, ApprovingAGapApprovesNoOverlapAndNoNarrowerGap) {
  Site site(ceiling(3, -30_mm));
  site.project.tests[0].clearance = 50_mm;
  site.run();
  std::vector<BcfTopic> topics = exported(site);
  topics[0].status = "Approved";
  for (const auto& [depth, open] : {std::pair(100_mm, 3), std::pair(-10_mm, 3), std::pair(-40_mm, 0)}) {
    Site later = site;
    later.put(ceiling(3, depth)).run();
    EXPECT_EQ(import(later, topics).matched, 1);
    EXPECT_EQ(later.groups()[0].open, open) << depth;
  }
}

TEST(Bcf, ACutOffOrDamagedFileIsRefusedByName) {
  const std::string whole = Site(ceiling()).report(".bcf");
  for (std::size_t size = 0; size < whole.size(); size += 97) {
    ASSERT_THAT(errorOf([&] { parseBcf(whole.substr(0, size), "cut.bcf"); }), HasSubstr("cut.bcf")) << size;
  }
  std::string damaged = whole;
  damaged[whole.find("markup.bcf") + 100] ^= 0x55;
  EXPECT_THAT(errorOf([&] { parseBcf(damaged, "hurt.bcf"); }), HasSubstr("hurt.bcf is damaged"));
  EXPECT_THAT(errorOf([&] { parseBcf(Site(ceiling()).report(".xlsx"), "sheet.bcf"); }), HasSubstr("neither topics"));
}

}  // namespace
}  // namespace clashpoint
