#include "core/review/plan.h"

#include <fmt/core.h>
#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include <mutex>

#include "core/review/doubts.h"
#include "core/review/hash.h"
#include "core/review/rule_book.h"
#include "core/review/selection.h"

namespace clashpoint {

struct Plan::Data {
  explicit Data(const Project& project);

  PartSet partsOf(const Test& test, const Selector& selector, char side);
  void fillLookups() const;

  Project setup;
  Scene scene;
  std::vector<const ProjectModel*> entries;
  std::vector<Query> queries;
  std::vector<const Test*> tests;
  std::vector<std::string> problems;
  Doubts doubts;
  RuleBook rules;
  std::vector<std::string> reasons;
  std::vector<std::uint64_t> digests;

  // A run with no ledger never looks a part up.
  mutable std::once_flag lookupsFilled;
  mutable tsl::robin_map<std::uint64_t, PartId> parts;
  mutable tsl::robin_set<std::uint64_t> skipped;
};

Plan::Data::Data(const Project& project)
    : setup{.models = project.models, .tests = project.tests, .rules = project.rules},
      scene(sceneOf(setup)),
      doubts(setup.models),
      rules(setup) {
  digests.reserve(scene.partCount());
  for (const ProjectModel& entry : setup.models) {
    if (!entry.loaded) continue;
    entries.push_back(&entry);
    const std::uint64_t seed = hashOf(entry.key);
    for (const Part& part : entry.loaded->parts) digests.push_back(hashOf(entry.loaded->nodes[part.node].id, seed));
  }
  for (const Test& test : setup.tests) {
    if (!test.enabled) continue;
    tests.push_back(&test);
    Query& query = queries.emplace_back(Query{.a = partsOf(test, test.a, 'A'),
                                              .tolerance = test.tolerance,
                                              .clearance = test.contactOnly ? 0 : test.clearance,
                                              .contactOnly = test.contactOnly});
    query.b = test.b ? partsOf(test, *test.b, 'B') : query.a;
    if (query.a == query.b && std::ranges::count(query.a, true) == 1) {
      problems.push_back(fmt::format(
          "The test \"{}\" has only one part, so it checks no pair. Correct its sets, or switch it off.", test.name));
    }
  }
  if (queries.empty()) problems.emplace_back("No test is switched on, so nothing is checked.");
  if (!entries.empty() && scene.partCount() == 0) problems.emplace_back("The models have no parts to check.");
  std::ranges::transform(setup.rules, std::back_inserter(reasons), clashpoint::reasonOf);
}

PartSet Plan::Data::partsOf(const Test& test, const Selector& selector, char side) {
  if (selector.conditions.empty()) return {};
  PartSet chosen = selectParts(setup, selector);
  if (std::ranges::find(chosen, true) == chosen.end()) {
    problems.push_back(fmt::format("Set {} of the test \"{}\" matches no part: {}. Correct it, or switch the test off.",
                                   side, test.name, toText(selector)));
  }
  return chosen;
}

void Plan::Data::fillLookups() const {
  std::call_once(lookupsFilled, [this] {
    parts.reserve(digests.size());
    for (PartId part = 0; part < digests.size(); ++part) parts.emplace(digests[part], part);
    for (const ProjectModel* entry : entries) {
      for (const Skipped& element : entry->loaded->skipped) skipped.insert(hashOf(element.id, hashOf(entry->key)));
    }
  });
}

Plan::Plan() : Plan(Project{}) {}
Plan::Plan(const Project& project) : data_(std::make_shared<const Data>(project)) {}

const Project& Plan::setup() const { return data_->setup; }
const Scene& Plan::scene() const { return data_->scene; }
const ProjectModel& Plan::entryOf(std::size_t model) const { return *data_->entries.at(model); }
const std::vector<Query>& Plan::queries() const { return data_->queries; }
const Test& Plan::testOf(std::uint32_t query) const { return *data_->tests.at(query); }
const std::vector<std::string>& Plan::problems() const { return data_->problems; }
const Doubts& Plan::doubts() const { return data_->doubts; }
const std::string& Plan::reasonOf(std::uint16_t rule) const { return data_->reasons.at(rule); }
std::uint64_t Plan::digestOf(PartId part) const { return data_->digests[part]; }

ClashId Plan::idOf(const Clash& clash) const {
  // Contacts include the touches, so they have a review apart from that of the verdicts.
  const Test& test = testOf(clash.query);
  return mix(mixUnordered(digestOf(clash.a), digestOf(clash.b)),
             2 * std::uint64_t{test.id} + (test.contactOnly ? 1 : 0));
}

std::uint16_t Plan::ruleFor(const Clash& clash) const {
  return static_cast<std::uint16_t>(
      std::min<std::size_t>(data_->rules.firstFor(data_->scene, clash).value_or(kNoRule), kNoRule));
}

PartKey Plan::keyOf(PartId part) const { return {entryOf(scene().modelIndexOf(part)).key, scene().nodeOf(part).id}; }

std::optional<PartId> Plan::find(std::string_view model, std::string_view id) const {
  data_->fillLookups();
  const auto found = data_->parts.find(hashOf(id, hashOf(model)));
  return found == data_->parts.end() ? std::nullopt : std::optional(found->second);
}

bool Plan::isSkipped(std::string_view model, std::string_view id) const {
  data_->fillLookups();
  return data_->skipped.contains(hashOf(id, hashOf(model)));
}

}  // namespace clashpoint
