#pragma once

#include <variant>

#include "core/report/report.h"

namespace clashpoint {

/// Nothing, text or a number. Text is never to be read as anything else.
using Cell = std::variant<std::monostate, std::string, double>;
using Cells = std::vector<Cell>;

struct Column {
  std::string_view heading;
  /// In characters.
  double width;
};

/// The list of clashes, as both kinds of spreadsheet have it.
std::vector<Column> clashColumns(const Report& report);
Cells clashCells(const Report& report, std::uint32_t row);

/// To a micrometre.
Cell millimetres(double metres);
void addCoordinates(Cells& cells, const Vec3& point);

/// One a line, each with its author and day.
std::string commentsText(const Notes& notes);

}  // namespace clashpoint
