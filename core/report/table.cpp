#include "core/report/table.h"

#include <fmt/format.h>

#include "core/report/statements.h"

namespace clashpoint {

std::vector<Column> clashColumns(const Report& report) {
  std::vector<Column> columns{
      {"Id", 18},     {"Group", 8},       {"Group title", 44},    {"Status", 10},   {"Remark", 24},
      {"Kind", 11},   {"Depth (mm)", 13}, {"Gap (mm)", 12},       {"A model", 24},  {"A id", 25},
      {"A name", 32}, {"A type", 20},     {"A storey", 14},       {"B model", 24},  {"B id", 25},
      {"B name", 32}, {"B type", 20},     {"B storey", 14},       {"X (m)", 13},    {"Y (m)", 13},
      {"Z (m)", 13},  {"Test", 16},       {"Tolerance (mm)", 17}, {"Assignee", 18}, {"Comments", 50}};
  if (report.options.freeingMoves) {
    columns.insert(columns.end(), {{"Move X (mm)", 15}, {"Move Y (mm)", 15}, {"Move Z (mm)", 15}});
  }
  return columns;
}

Cells clashCells(const Report& report, std::uint32_t number) {
  const Row& row = report.rows[number];
  const Plan& plan = report.review.plan();
  Cells cells;
  cells.reserve(28);
  const auto addText = [&](std::string_view text) { cells.emplace_back(std::string(text)); };

  const std::uint32_t group = report.groups.ofRow[number];
  addText(idText(row.id));
  cells.push_back(group == kNoIndex ? Cell() : Cell(group + 1.0));
  addText(group == kNoIndex ? std::string_view() : report.groups.list[group].title);
  addText(name(row.status));
  addText(remarkOn(report.review, row));
  addText(name(row.kind));
  for (const double measure : {row.depth, row.gap}) cells.push_back(measure > 0 ? millimetres(measure) : Cell());
  for (const Side side : {Side::A, Side::B}) {
    const PartText part = report.review.part(row, side);
    for (const std::string_view text : {part.model, part.id, part.name, part.type, part.storey}) addText(text);
  }
  addCoordinates(cells, row.point);
  addText(plan.testOf(row.query).name);
  cells.push_back(row.hasParts() ? millimetres(toleranceOf(plan.scene(), plan.queries()[row.query], row.a, row.b))
                                 : Cell());
  const Notes& notes = report.review.notesOf(row);
  addText(notes.assignee);
  addText(commentsText(notes));
  for (int axis = 0; axis < 3 && report.options.freeingMoves; ++axis) {
    cells.push_back(report.freeing[number] ? millimetres((*report.freeing[number])[axis]) : Cell());
  }
  return cells;
}

Cell millimetres(double metres) { return std::round(metres * 1e6) / 1e3 + 0.0; }

void addCoordinates(Cells& cells, const Vec3& point) {
  for (int axis = 0; axis < 3; ++axis) cells.emplace_back(std::round(point[axis] * 1e6) / 1e6 + 0.0);
}

std::string commentsText(const Notes& notes) {
  std::string text;
  for (const Comment& comment : notes.comments) {
    text += fmt::format("{}{:.10} {}: {}", text.empty() ? "" : "\n", comment.date, comment.author, comment.text);
  }
  return text;
}

}  // namespace clashpoint
