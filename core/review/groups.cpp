#include "core/review/groups.h"

#include <fmt/format.h>
#include <tsl/robin_map.h>

#include <set>

#include "core/base/parallel.h"
#include "core/review/causes.h"
#include "core/review/group_titles.h"
#include "core/review/hash.h"

namespace clashpoint {
namespace {

/// The worst clash not yet in a group starts one, and takes all the others within the distance.
std::vector<GroupId> clusters(std::span<const Row> rows, double distance) {
  const double side = std::max(distance, 1_mm);
  const auto cellKey = [&](const Vec3& point, const Vec3& step) {
    const Vec3 cell = floor(point / side) + step;
    return mix(mix(mix(0, std::llround(cell.x)), std::llround(cell.y)), std::llround(cell.z));
  };
  std::vector<std::pair<double, std::uint32_t>> order;
  tsl::robin_map<std::uint64_t, std::vector<std::uint32_t>> cells;
  for (std::uint32_t i = 0; i < rows.size(); ++i) {
    if (!isGrouped(rows[i])) continue;
    order.emplace_back(-severity(rows[i]), i);
    cells[cellKey(rows[i].point, Vec3(0))].push_back(i);
  }
  std::ranges::sort(order);

  std::vector<GroupId> groups(rows.size());
  for (const auto& [rank, first] : order) {
    if (groups[first] != 0) continue;
    const Row& centre = rows[first];
    for (int step = 0; step < 27; ++step) {
      const glm::ivec3 offset(step % 3 - 1, step / 3 % 3 - 1, step / 9 - 1);
      const auto cell = cells.find(cellKey(centre.point, offset));
      if (cell == cells.end()) continue;
      for (const std::uint32_t other : cell->second) {
        if (groups[other] == 0 && length(rows[other].point - centre.point) <= side) {
          groups[other] = mix(centre.id, 2) | 1;
        }
      }
    }
  }
  return groups;
}

std::vector<GroupId> automaticIds(const Review& review, std::span<const Row> rows, GroupBy by, double distance) {
  if (by == GroupBy::Cause) return causesOf(review, rows);
  if (by == GroupBy::Distance) return clusters(rows, distance);
  if (by == GroupBy::Part) return busiestParts(review, rows);
  std::vector<GroupId> groups(rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (!isGrouped(rows[i])) continue;
    groups[i] = hashOf(by == GroupBy::Storey ? storeyTitle(review, rows[i]) : classesTitle(review, rows[i])) | 1;
  }
  return groups;
}

/// Sorts its rows, and sets its status and count.
void weigh(Group& group, std::span<const Row> rows) {
  std::vector<std::tuple<bool, double, std::uint32_t>> order;
  order.reserve(group.rows.size());
  group.status = Status::Resolved;
  for (const std::uint32_t i : group.rows) {
    order.emplace_back(!rows[i].open(), -severity(rows[i]), i);
    group.status = std::min(group.status, rows[i].status);
    if (rows[i].open()) ++group.open;
  }
  std::ranges::sort(order);
  std::ranges::transform(order, group.rows.begin(), [](const auto& entry) { return std::get<2>(entry); });
}

std::vector<Group> worstFirst(std::vector<Group> groups, std::span<const Row> rows) {
  std::vector<std::tuple<Status, double, std::int64_t, GroupId, std::size_t>> order;
  order.reserve(groups.size());
  for (std::size_t i = 0; i < groups.size(); ++i) {
    const Group& group = groups[i];
    order.emplace_back(group.open > 0 ? Status::New : group.status, -severity(rows[group.rows.front()]),
                       -std::ssize(group.rows), group.id, i);
  }
  std::ranges::sort(order);
  std::vector<Group> sorted;
  sorted.reserve(groups.size());
  for (const auto& entry : order) sorted.push_back(std::move(groups[std::get<4>(entry)]));
  return sorted;
}

}  // namespace

Groups groupRows(const Review& review, std::span<const Row> rows, GroupBy by, double distance) {
  const std::vector<GroupId> ids = automaticIds(review, rows, by, distance);
  std::vector<Group> list;
  tsl::robin_map<GroupId, std::size_t> places;
  for (std::uint32_t i = 0; i < rows.size(); ++i) {
    if (!isGrouped(rows[i])) continue;
    const std::string& name = review.notesOf(rows[i]).group;
    const GroupId id = !name.empty() ? handGroupId(name) : ids[i] != 0 ? ids[i] : groupOfOne(rows[i]);
    const auto [place, isNew] = places.try_emplace(id, list.size());
    if (isNew) list.push_back({.id = id, .byHand = !name.empty(), .title = name});
    list[place->second].rows.push_back(i);
  }
  parallelFor(list.size(), 16, {}, {}, [&](std::size_t i) {
    weigh(list[i], rows);
    if (!list[i].byHand) list[i].title = titleOf(review, rows, list[i].rows, by);
  });

  Groups groups{worstFirst(std::move(list), rows)};
  groups.numberRows(rows.size());
  return groups;
}

void Groups::numberRows(std::size_t rowCount) {
  ofRow.assign(rowCount, kNoIndex);
  for (std::uint32_t group = 0; group < list.size(); ++group) {
    for (const std::uint32_t row : list[group].rows) ofRow[row] = group;
  }
}

GroupId handGroupId(std::string_view name) { return hashOf(name, hashOf("by hand")) | 1; }

double severity(const Verdict& verdict) {
  switch (verdict.kind) {
    case Kind::Hard:
    case Kind::Contained:
      return 4 + verdict.depth;
    case Kind::Duplicate:
      return 3;
    case Kind::Crossing:
      return 2;
    case Kind::Contact:
    case Kind::Touch:
      return 1;
    case Kind::Clearance:
      break;
  }
  return -verdict.gap;
}

Notes commonNotes(const Review& review, std::span<const Row> rows, std::span<const std::uint32_t> chosen) {
  Notes common;
  std::set<const Notes*> seen;
  std::set<std::string_view> assignees;
  std::set<std::string_view> groups;
  std::set<std::string_view> comments;
  for (const std::uint32_t row : chosen) {
    const Notes& notes = review.notesOf(rows[row]);
    if (!seen.insert(&notes).second) continue;
    if (!notes.assignee.empty()) assignees.insert(notes.assignee);
    groups.insert(notes.group);
    for (const Comment& comment : notes.comments) {
      if (comments.insert(comment.guid).second) common.comments.push_back(comment);
    }
  }
  std::ranges::stable_sort(common.comments, {}, &Comment::date);
  common.assignee = fmt::format("{}", fmt::join(assignees, ", "));
  if (groups.size() == 1) common.group = *groups.begin();
  return common;
}

}  // namespace clashpoint
