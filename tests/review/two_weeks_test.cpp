#include <utility>

#include "core/review/project_file.h"
#include "tests/review/site.h"

namespace clashpoint {
namespace {

void load(Site& site) {
  const std::vector<LoadResult> results = loadModels(modelFiles(site.project), {.useCache = false});
  for (std::size_t i = 0; i < results.size(); ++i) {
    ASSERT_TRUE(results[i].model) << results[i].error;
    site.project.models[i].loaded = results[i].model;
  }
}

/// Stands for a new export of the model that holds the part.
void change(Site& site, std::string_view name, const std::function<void(Model&, std::uint32_t node)>& alter) {
  for (ProjectModel& entry : site.project.models) {
    Model model = *entry.loaded;
    const auto node = std::ranges::find(model.nodes, name, &Node::name);
    if (node == model.nodes.end()) continue;
    alter(model, node - model.nodes.begin());
    entry.loaded = std::make_shared<Model>(std::move(model));
  }
}

void shift(Site& site, std::string_view name, const Vec3& by) {
  change(site, name,
         [&](Model& model, std::uint32_t node) { model.parts[model.nodes[node].part].placement.translation += by; });
}

void erase(Model& model, std::uint32_t node) {
  model.parts.erase(model.parts.begin() + std::exchange(model.nodes[node].part, kNoIndex));
  for (std::uint32_t part = 0; part < model.parts.size(); ++part) model.nodes[model.parts[part].node].part = part;
}

TEST(TwoWeeks, EveryStatusOnTheSampleIsRight) {
  const Folder folder;
  Site first;
  for (const char* name : {"structure.glb", "ventilation.glb", "piping-and-cables.glb"}) {
    first.project.addModel(std::filesystem::path(CLASHPOINT_SOURCE_DIR) / "resources" / "sample" / name);
  }
  ASSERT_NO_FATAL_FAILURE(load(first));
  ASSERT_EQ(first.run().fresh, 12);
  const Group duct = first.groups()[2];
  ASSERT_EQ(duct.title, "Exhaust air duct, main against 4 × Joist");
  first.edit(duct.rows, {Status::Approved, "Structure", Comment::make("Coordinator", "The joists get notches.")});
  first.edit("Control panel", "Control panel plinth", {.status = Status::Approved});
  first.edit("Beam B7", "Sprinkler main", {.status = Status::Reviewed, .assignee = "Fire"});
  first.edit("Floor drain", "Floor slab", {.comment = Comment::make("Coordinator", "Is this meant to be here?")});
  saveProject(first.project, folder / "plant room.clashpoint");

  Site second;
  second.project = loadProject(folder / "plant room.clashpoint");
  ASSERT_NO_FATAL_FAILURE(load(second));
  shift(second, "Control panel", {0, 0, -5_mm});
  shift(second, "Pipe stand S2", {0, 0, -20_mm});
  change(second, "Floor drain", erase);
  const Changes changes = second.run();

  const auto expect = [&](std::string_view a, std::string_view b, Status status, Presence presence = Presence::Found) {
    EXPECT_EQ(second.row(a, b).status, status) << a;
    EXPECT_EQ(second.row(a, b).presence, presence) << a;
  };
  for (const char* joist : {"Joist J1", "Joist J2", "Joist J3", "Joist J4"}) {
    expect(joist, "Exhaust air duct, main", Status::Approved);
    EXPECT_EQ(second.review.notesOf(second.row(joist, "Exhaust air duct, main")).comments.at(0).text,
              "The joists get notches.");
  }
  expect("Control panel", "Control panel plinth", Status::Active);
  expect("Beam B7", "Sprinkler main", Status::Reviewed);
  expect("Pipe stand S2", "Chilled water return, run", Status::Resolved, Presence::Fixed);
  expect("Pipe stand S2", "Floor slab", Status::New);
  expect("Floor drain", "Floor slab", Status::Resolved, Presence::PartRemoved);
  expect("North wall", "Heating return, through wall", Status::Active);
  expect("Column C6", "Cable tray", Status::Active);
  expect("Foil duct F1, run", "Foil duct F2, run", Status::Active);
  expect("Expansion vessel", "Expansion vessel (copy)", Status::Active);
  EXPECT_EQ(tally(second.review.plan(), second.rows).clashes, 13);
  EXPECT_EQ(second.review.notesOf(second.row("Beam B7", "Sprinkler main")).assignee, "Fire");
  EXPECT_EQ(second.review.notesOf(second.row("Floor drain", "Floor slab")).comments.size(), 1);
  EXPECT_THAT(second.groups(), testing::Contains(testing::Field(&Group::id, duct.id)));
  EXPECT_EQ(std::tie(changes.fresh, changes.stillOpen, changes.reopened, changes.fixed, changes.partRemoved),
            std::tuple(1, 5, 1, 1, 1));
}

}  // namespace
}  // namespace clashpoint
