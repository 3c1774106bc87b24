#include <fmt/core.h>
#include <xlsxwriter.h>

#include <cerrno>
#include <utility>

#include "core/base/atomic_file.h"
#include "core/base/utf8_path.h"
#include "core/report/formats.h"
#include "core/report/statements.h"
#include "core/report/table.h"
#include "core/report/xml.h"

namespace clashpoint {
namespace {

constexpr std::size_t kRowsInSheet = LXW_ROW_MAX - 1;
constexpr std::size_t kLettersInCell = 32767;

/// Excel refuses a file with a longer cell.
std::string fitted(const std::string& text) {
  return xmlSafe(text.size() < kLettersInCell ? text : text.substr(0, kLettersInCell - 4) + "…");
}

class Workbook {
 public:
  explicit Workbook(const AtomicFile& file) : file_(file) {
    // Rows go straight to the disk, so they must come in order.
    lxw_workbook_options options{.constant_memory = LXW_TRUE};
    book_ = workbook_new_opt(toUtf8(file.temporary()).c_str(), &options);
    if (book_ == nullptr) throw std::bad_alloc();
    heading_ = workbook_add_format(book_);
    format_set_bold(heading_);
    format_set_bg_color(heading_, 0x1F2A37);
    format_set_font_color(heading_, LXW_COLOR_WHITE);
  }
  Workbook(const Workbook&) = delete;
  Workbook& operator=(const Workbook&) = delete;
  ~Workbook() {
    if (book_ == nullptr) return;
    // The library closes the files that hold the rows only when it finishes the book.
    lxw_sheet* sheet = nullptr;
    STAILQ_FOREACH(sheet, book_->sheets, list_pointers) {
      std::fclose(std::exchange(sheet->u.worksheet->optimize_tmpfile, nullptr));
    }
    lxw_workbook_free(book_);
  }

  void addSheet(const std::string& name, std::span<const Column> columns, std::size_t rowCount,
                const std::function<Cells(std::size_t)>& cellsOf) {
    lxw_worksheet* sheet = workbook_add_worksheet(book_, name.c_str());
    if (sheet == nullptr) require(LXW_ERROR_CREATING_TMPFILE);
    for (std::size_t column = 0; column < columns.size(); ++column) {
      require(worksheet_set_column(sheet, column, column, columns[column].width, nullptr));
      require(worksheet_write_string(sheet, 0, column, std::string(columns[column].heading).c_str(), heading_));
    }
    worksheet_freeze_panes(sheet, 1, 0);
    require(worksheet_autofilter(sheet, 0, 0, rowCount, columns.size() - 1));
    for (std::size_t row = 0; row < rowCount; ++row) writeRow(sheet, row + 1, cellsOf(row));
    // The library does not notice when the disk that holds its rows is full.
    if (std::fflush(sheet->optimize_tmpfile) != 0 || std::ferror(sheet->optimize_tmpfile) != 0) {
      require(LXW_ERROR_CREATING_TMPFILE);
    }
  }

  void close() { require(workbook_close(std::exchange(book_, nullptr))); }

 private:
  void writeRow(lxw_worksheet* sheet, lxw_row_t row, const Cells& cells) {
    for (std::size_t column = 0; column < cells.size(); ++column) {
      if (const auto* text = std::get_if<std::string>(&cells[column])) {
        require(worksheet_write_string(sheet, row, column, fitted(*text).c_str(), nullptr));
      } else if (const auto* number = std::get_if<double>(&cells[column])) {
        require(worksheet_write_number(sheet, row, column, *number, nullptr));
      }
    }
  }

  void require(lxw_error result) const {
    if (result != LXW_NO_ERROR) file_.fail({errno != 0 ? errno : EIO, std::generic_category()});
  }

  const AtomicFile& file_;
  lxw_workbook* book_;
  lxw_format* heading_;
};

void addSummary(Workbook& book, const Report& report) {
  std::vector<Statement> statements = statementsOf(report, kRowsInSheet / 4);
  statements.insert(statements.begin(), {{"Title", report.options.title}, {"Date", report.date}});
  book.addSheet("Summary", std::array{Column{"Topic", 16}, Column{"About this check", 110}}, statements.size(),
                [&](std::size_t i) { return Cells{std::string(statements[i].topic), statements[i].text}; });
}

void addGroups(Workbook& book, const Report& report) {
  constexpr std::array<Column, 9> kColumns{{{"Group", 9},
                                            {"Title", 64},
                                            {"Status", 10},
                                            {"Clashes", 10},
                                            {"Open", 9},
                                            {"Worst", 26},
                                            {"Assignee", 18},
                                            {"Comments", 50},
                                            {"Id", 18}}};
  book.addSheet("Groups", kColumns, std::min(report.groups.list.size(), kRowsInSheet), [&](std::size_t i) {
    const Group& group = report.groups.list[i];
    const Notes notes = commonNotes(report.review, report.rows, group.rows);
    return Cells{static_cast<double>(i + 1),
                 group.title,
                 std::string(name(group.status)),
                 static_cast<double>(group.rows.size()),
                 static_cast<double>(group.open),
                 verdictText(report.rows[group.rows.front()]),
                 notes.assignee,
                 commentsText(notes),
                 idText(group.id)};
  });
}

void addMatrix(Workbook& book, const Report& report) {
  const auto& models = report.index.scene().models();
  const Matrix matrix = modelMatrix(report.index.scene(), report.rows);
  std::vector<Column> columns{{"Open clashes", 32}};
  for (const auto& model : models) columns.push_back({model->name, 24});
  book.addSheet("Matrix", columns, models.size(), [&](std::size_t i) {
    Cells cells{models[i]->name};
    for (const std::size_t count : matrix[i]) cells.emplace_back(static_cast<double>(count));
    return cells;
  });
}

}  // namespace

void writeXlsx(const Report& report, const std::filesystem::path& path, const Progress& progress) {
  AtomicFile file(path);
  errno = 0;
  Workbook book(file);
  addSummary(book, report);
  addGroups(book, report);
  const std::size_t count = report.listed.size();
  for (std::size_t first = 0; first == 0 || first < count; first += kRowsInSheet) {
    const std::string name = first == 0 ? "Clashes" : fmt::format("Clashes {}", first / kRowsInSheet + 1);
    book.addSheet(name, clashColumns(report), std::min(count - first, kRowsInSheet), [&](std::size_t i) {
      if (i % 1024 == 0) progress.report("Writing the report", static_cast<double>(first + i) / count);
      return clashCells(report, report.listed[first + i]);
    });
  }
  addMatrix(book, report);
  book.close();
  progress.throwIfCancelled();
  file.commit();
}

}  // namespace clashpoint
