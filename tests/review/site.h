#pragma once

#include <gmock/gmock.h>

#include "core/base/error.h"
#include "core/report/report.h"

namespace clashpoint {

/// Builds a model of boxes, depth first. A node's id is its name.
class Export {
 public:
  explicit Export(std::string name, Source source = Source::Ifc);

  /// Adds a node with no body, which holds what follows until close().
  Export& open(const std::string& name, const std::string& type = {});
  Export& close();
  Export& box(const std::string& name, const Vec3& low, const Vec3& high, const std::string& type = {});
  /// A cube of one metre at (x, y, 0).
  Export& cube(const std::string& name, double x, double y = 0, const std::string& type = {});
  Export& relate(Relation::Kind kind, std::string_view a, std::string_view b);

  std::uint32_t node(std::string_view name) const;

  Model model;

 private:
  std::uint32_t parent_ = kNoIndex;
};

/// A project, and its list as of the last run.
class Site {
 public:
  Site() = default;
  explicit Site(const Export& model);

  /// Adds the model, or replaces the one of the same name.
  Site& put(const Export& model);

  /// Lists the clashes and records nothing, as after a change of settings.
  Site& look();
  /// Lists the clashes and records a revision, as after reading the models afresh.
  Changes run();

  void edit(std::span<const std::uint32_t> chosen, const Edit& change);
  void edit(std::string_view a, std::string_view b, const Edit& change);
  void adopt(Ledger ledger);
  /// Gives a part a trial move, and looks.
  void move(std::string_view name, const Placement& move);

  PartId part(std::string_view name) const;
  /// The row of the parts with these names, in either order. Throws if there is none.
  const Row& row(std::string_view a, std::string_view b) const;
  std::vector<Group> groups(GroupBy by = GroupBy::Cause) const;
  std::vector<std::string> titles(GroupBy by = GroupBy::Cause) const;

  /// The bytes of a report with this extension.
  std::string report(const std::string& extension, ReportOptions options = {}) const;

  Project project;
  SceneIndex index;
  Review review;
  std::vector<Row> rows;

 private:
  std::vector<Clash> clashes_;
};

/// An empty folder, removed afterwards.
class Folder {
 public:
  Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder();

  std::filesystem::path operator/(std::string_view name) const;
  std::size_t size() const;

 private:
  std::filesystem::path path_;
};

std::string contentOf(const std::filesystem::path& path);

/// The message of the Error that `work` throws; empty if it throws none.
std::string errorOf(const std::function<void()>& work);

}  // namespace clashpoint
