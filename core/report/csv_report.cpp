#include <fmt/format.h>

#include "core/report/csv.h"
#include "core/report/formats.h"
#include "core/report/in_order.h"
#include "core/report/statements.h"

namespace clashpoint {

// A CSV file is one table, and other programs count its rows. So what is said of the whole check is the heading of a
// last, empty column, short enough for one cell.
void writeCsv(const Report& report, const std::filesystem::path& path, const Progress& progress) {
  constexpr std::size_t kLongest = 100;
  std::vector<std::string> statements;
  for (const auto& [topic, text] : statementsOf(report, kLongest)) {
    statements.push_back(fmt::format("{}: {}", topic, text));
  }
  Cells headings;
  for (const Column& column : clashColumns(report)) headings.emplace_back(std::string(column.heading));
  headings.emplace_back(fmt::format("{}", fmt::join(statements, " | ")));
  std::string head(kByteOrderMark);
  appendCsvLine(head, headings);
  AtomicFile file(path);
  file.write(head);

  const auto append = [&](std::size_t i, std::string& out) {
    Cells cells = clashCells(report, report.listed[i]);
    cells.emplace_back();
    appendCsvLine(out, cells);
  };
  writeInOrder(file, report.listed.size(), append, progress);
  file.commit();
}

}  // namespace clashpoint
