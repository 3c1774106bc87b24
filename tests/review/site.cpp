#include "tests/review/site.h"

#include <random>

#include "core/base/utf8_path.h"
#include "core/clash/detect.h"
#include "core/review/named_file.h"
#include "tests/support/shapes.h"

namespace clashpoint {

Export::Export(std::string name, Source source) : model{.name = std::move(name), .source = source} {}

Export& Export::open(const std::string& name, const std::string& type) {
  model.nodes.push_back({.name = name, .id = name, .type = type, .parent = parent_});
  parent_ = model.nodes.size() - 1;
  return *this;
}

Export& Export::close() {
  parent_ = model.nodes[parent_].parent;
  return *this;
}

Export& Export::box(const std::string& name, const Vec3& low, const Vec3& high, const std::string& type) {
  model.addPart(name, shapes::box(low, high));
  model.nodes.back().type = type;
  model.nodes.back().parent = parent_;
  return *this;
}

Export& Export::cube(const std::string& name, double x, double y, const std::string& type) {
  return box(name, {x, y, 0}, {x + 1, y + 1, 1}, type);
}

Export& Export::relate(Relation::Kind kind, std::string_view a, std::string_view b) {
  model.relations.push_back({kind, node(a), node(b)});
  return *this;
}

std::uint32_t Export::node(std::string_view name) const {
  return std::ranges::find(model.nodes, name, &Node::name) - model.nodes.begin();
}

Site::Site(const Export& model) { put(model).run(); }

Site& Site::put(const Export& model) {
  const auto old = std::ranges::find(project.models, model.model.name, &ProjectModel::key);
  (old == project.models.end() ? project.addModel(model.model.name) : *old).loaded =
      std::make_shared<Model>(model.model);
  return *this;
}

Site& Site::look() {
  const Plan plan(project);
  index = SceneIndex(sceneOf(project));
  clashes_ = detect(index, plan.queries());
  review = Review(plan, project.ledger, withoutMoves(index, plan.queries(), clashes_));
  rows = review.rows(clashes_);
  return *this;
}

Changes Site::run() {
  const Revision revision = advanceRevision(look().review);
  adopt(revision.ledger);
  rows = review.rows(clashes_);
  return revision.changes;
}

void Site::adopt(Ledger ledger) {
  project.ledger = std::move(ledger);
  review = review.with(project.ledger);
  review.refresh(rows);
}

void Site::edit(std::span<const std::uint32_t> chosen, const Edit& change) {
  adopt(edited(review, rows, chosen, change));
}

void Site::edit(std::string_view a, std::string_view b, const Edit& change) {
  edit(std::array{static_cast<std::uint32_t>(&row(a, b) - rows.data())}, change);
}

void Site::move(std::string_view name, const Placement& move) {
  Scene scene = sceneOf(project);
  scene.move(std::array{PartMove{part(name), move}});
  storeMoves(project, scene);
  look();
}

PartId Site::part(std::string_view name) const {
  for (PartId id = 0; id < index.scene().partCount(); ++id) {
    if (index.scene().nodeOf(id).name == name) return id;
  }
  throw std::out_of_range("no part " + std::string(name));
}

const Row& Site::row(std::string_view a, std::string_view b) const {
  for (const Row& each : rows) {
    if (std::minmax({review.part(each, Side::A).name, review.part(each, Side::B).name}) == std::minmax({a, b})) {
      return each;
    }
  }
  throw std::out_of_range(fmt::format("no row for {} and {}", a, b));
}

std::vector<Group> Site::groups(GroupBy by) const { return groupRows(review, rows, by, project.groupDistance).list; }

std::vector<std::string> Site::titles(GroupBy by) const {
  std::vector<std::string> all;
  std::ranges::transform(groups(by), std::back_inserter(all), &Group::title);
  return all;
}

std::string Site::report(const std::string& extension, ReportOptions options) const {
  const Folder folder;
  writeReport(Report(review, index, rows, std::move(options)), folder / ("report" + extension));
  return contentOf(folder / ("report" + extension));
}

Folder::Folder()
    : path_(std::filesystem::canonical(std::filesystem::temp_directory_path()) /
            fmt::format("clashpoint-test-{}", std::random_device()())) {
  std::filesystem::create_directory(path_);
}

Folder::~Folder() { std::filesystem::remove_all(path_); }

std::filesystem::path Folder::operator/(std::string_view name) const { return path_ / pathFromUtf8(name); }

std::size_t Folder::size() const { return std::distance(std::filesystem::directory_iterator(path_), {}); }

std::string contentOf(const std::filesystem::path& path) { return readNamedFile(path); }

std::string errorOf(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return {};
}

}  // namespace clashpoint
