#include "tests/review/site.h"

namespace clashpoint {
namespace {

/// The pipe reaches this far into the beam.
Export pipeAt(double depth) { return Export("pipes.ifc").cube("Pipe", 1 - depth); }

class Revisions : public testing::Test {
 protected:
  Revisions() { site.put(Export("frame.ifc").cube("Beam", 0)).put(pipeAt(30_mm)).run(); }

  const Row& row() const { return site.row("Beam", "Pipe"); }
  void set(Status status) { site.edit("Beam", "Pipe", {.status = status}); }

  Site site;
};

TEST_F(Revisions, NewTurnsActiveThenResolvedThenActiveAgain) {
  const ClashId id = row().id;
  EXPECT_EQ(row().status, Status::New);
  EXPECT_EQ(site.run().stillOpen, 1);
  EXPECT_EQ(row().status, Status::Active);
  EXPECT_EQ(site.put(pipeAt(-1)).run().fixed, 1);
  EXPECT_EQ(row().status, Status::Resolved);
  EXPECT_EQ(site.run().fixed, 0);
  EXPECT_EQ(row().presence, Presence::Fixed);
  EXPECT_EQ(site.put(pipeAt(10_mm)).run().reopened, 1);
  EXPECT_EQ(row().status, Status::Active);
  EXPECT_EQ(row().id, id);
}

TEST_F(Revisions, AClashThatHasBecomeATouchIsFixed) {
  site.put(pipeAt(0)).run();
  ASSERT_EQ(site.rows.size(), 1);
  EXPECT_EQ(row().presence, Presence::Fixed);
  EXPECT_EQ(tally(site.review.plan(), site.rows).touches, 1);
}

TEST_F(Revisions, ARemovedPartIsNoFix) {
  const Changes changes = site.put(Export("pipes.ifc").cube("Other pipe", 9)).run();
  EXPECT_EQ(changes.partRemoved, 1);
  EXPECT_EQ(changes.fixed, 0);
  EXPECT_EQ(row().presence, Presence::PartRemoved);
  EXPECT_FALSE(row().open());
}

TEST_F(Revisions, WhatWasNotCheckedIsNotResolved) {
  Export skipping("pipes.ifc");
  skipping.cube("Other pipe", 9).model.skipped.push_back({"Pipe", "Pipe", "Its shape could not be meshed."});
  Export coarse = pipeAt(-1);
  coarse.model.rounding = 0.5;
  for (const auto& model :
       {std::shared_ptr<Model>(), std::make_shared<Model>(skipping.model), std::make_shared<Model>(coarse.model)}) {
    site.project.models[1].loaded = model;
    site.run();
    EXPECT_EQ(row().presence, Presence::NotChecked);
    EXPECT_TRUE(row().open());
    EXPECT_FALSE(coverageOf(site.review.plan()).complete());
  }
}

TEST_F(Revisions, AnApprovalLapsesOnlyWhenTheClashGetsDeeperThanWasApproved) {
  set(Status::Approved);
  for (const double depth : {30_mm, 10_mm, 30.3_mm}) {
    site.put(pipeAt(depth)).run();
    EXPECT_EQ(row().status, Status::Approved) << depth;
  }
  EXPECT_EQ(site.put(pipeAt(32_mm)).run().reopened, 1);
  EXPECT_EQ(row().status, Status::Active);
  site.put(pipeAt(30_mm)).run();
  EXPECT_EQ(row().status, Status::Active);
}

TEST_F(Revisions, AnApprovalLapsesWhenAGapNarrows) {
  site.project.tests[0].clearance = 50_mm;
  site.put(pipeAt(-40_mm)).run();
  set(Status::Approved);
  site.put(pipeAt(-45_mm)).run();
  EXPECT_EQ(row().status, Status::Approved);
  site.put(pipeAt(-20_mm)).run();
  EXPECT_EQ(row().status, Status::Active);
}

TEST_F(Revisions, ReviewedStaysAndResolvedByHandDoesNot) {
  set(Status::Reviewed);
  site.put(pipeAt(90_mm)).run();
  EXPECT_EQ(row().status, Status::Reviewed);
  set(Status::Resolved);
  EXPECT_FALSE(row().open());
  site.run();
  EXPECT_EQ(row().status, Status::Active);
}

TEST_F(Revisions, ALaxerOrNarrowerTestResolvesNothing) {
  set(Status::Approved);
  const std::vector<clashpoint::Test> strict = site.project.tests;
  using Other = clashpoint::Test;
  for (const Other& other : {Other{.tolerance = 50_mm}, Other{.a = parseSelector("name = Beam")},
                             Other{.contactOnly = true}, Other{.enabled = false}}) {
    site.project.tests = {other};
    EXPECT_EQ(site.run().fixed, 0);
    site.project.tests = strict;
    site.run();
    EXPECT_EQ(row().status, Status::Approved);
  }
}

TEST_F(Revisions, AModelKeepsItsReviewWhenRenamedReorderedOrPutBack) {
  set(Status::Reviewed);
  site.project.models.pop_back();
  site.run();
  EXPECT_THAT(site.rows, testing::IsEmpty());
  site.put(pipeAt(30_mm));
  site.project.models[1].path = "elsewhere/pipes, week 2.ifc";
  std::swap(site.project.models[0], site.project.models[1]);
  site.run();
  EXPECT_EQ(row().status, Status::Reviewed);
}

TEST_F(Revisions, SavingRecordsLaterFindsWithoutAgeingTheRest) {
  site.put(Export("ducts.ifc").cube("Duct", -0.9)).look();
  site.adopt(withAllRecorded(site.review));
  EXPECT_EQ(row().status, Status::New);
  EXPECT_EQ(withAllRecorded(site.review), site.project.ledger);
  EXPECT_EQ(site.run().stillOpen, 2);
}

TEST_F(Revisions, AnEditLeavesEarlierCopiesAsTheyWere) {
  const Project before = site.project;
  set(Status::Approved);
  EXPECT_NE(site.project, before);
  site.adopt(before.ledger);
  EXPECT_EQ(site.project, before);
  EXPECT_EQ(row().status, Status::New);
}

}  // namespace
}  // namespace clashpoint
