#include "core/report/report.h"

#include <fmt/format.h>

#include "core/base/error.h"
#include "core/base/utf8_path.h"
#include "core/clash/freeing_move.h"
#include "core/load/files.h"
#include "core/report/formats.h"
#include "core/review/text.h"

namespace clashpoint {
namespace {

struct Format {
  std::string_view extension;
  void (*write)(const Report&, const std::filesystem::path&, const Progress&);
};

constexpr std::array kFormats{Format{".json", writeJson}, Format{".csv", writeCsv}, Format{".html", writeHtml},
                              Format{".xlsx", writeXlsx}, Format{".bcf", writeBcf}, Format{".bcfzip", writeBcf}};

const Format& formatOf(const std::filesystem::path& path) {
  const auto* found = std::ranges::find(kFormats, extensionOf(path), &Format::extension);
  if (found == kFormats.end()) {
    throw Error(fmt::format("{} is no report's name. End it in .json, .csv, .html, .xlsx or .bcf.", toUtf8(path)));
  }
  return *found;
}

std::vector<bool> rowsToList(std::span<const Row> rows, const ReportOptions& options) {
  std::vector<bool> flags(rows.size());
  if (options.chosen) {
    for (const std::uint32_t row : *options.chosen) flags.at(row) = true;
  } else {
    for (std::size_t row = 0; row < rows.size(); ++row) flags[row] = options.touches || !rows[row].innocent;
  }
  return flags;
}

void cutDown(Groups& groups, std::span<const Row> rows, const std::vector<bool>& kept) {
  for (Group& group : groups.list) {
    std::erase_if(group.rows, [&](std::uint32_t row) { return !kept[row]; });
    group.open = std::ranges::count_if(group.rows, [&](std::uint32_t row) { return rows[row].open(); });
  }
  std::erase_if(groups.list, [](const Group& group) { return group.rows.empty(); });
  groups.numberRows(rows.size());
}

std::vector<std::optional<Vec3>> freeingMovesOf(const Report& report, const Progress& progress) {
  std::vector<std::uint32_t> asked;
  std::vector<Clash> clashes;
  for (const std::uint32_t row : report.listed) {
    if (!report.rows[row].live() || !interferes(report.rows[row].kind)) continue;
    asked.push_back(row);
    clashes.push_back(report.rows[row]);
  }
  const auto found = freeingMoves(report.index, report.review.plan().queries(), clashes, progress);
  std::vector<std::optional<Vec3>> moves(report.rows.size());
  for (std::size_t i = 0; i < asked.size(); ++i) moves[asked[i]] = found[i];
  return moves;
}

std::string titleFromModels(const Scene& scene) {
  constexpr std::size_t kNamed = 3;
  std::vector<std::string> names;
  for (const auto& model : scene.models()) names.push_back(model->name);
  if (names.size() > kNamed) return fmt::format("{} and {} more models", names.front(), names.size() - 1);
  return names.empty() ? "No models" : fmt::format("{}", fmt::join(names, ", "));
}

}  // namespace

Report::Report(const Review& reviewed, const SceneIndex& sceneIndex, std::span<const Row> allRows, ReportOptions wanted,
               const Progress& progress)
    : review(reviewed),
      index(sceneIndex),
      rows(allRows),
      options(std::move(wanted)),
      coverage(coverageOf(review.plan())),
      totals(tally(review.plan(), rows)),
      groups(groupRows(review, rows, options.groupBy, options.groupDistance)),
      proposed(proposedMoves(index.scene())),
      date(dateNow()) {
  if (options.title.empty()) options.title = titleFromModels(index.scene());
  const std::vector<bool> kept = rowsToList(rows, options);
  if (options.chosen) cutDown(groups, rows, kept);
  for (const Group& group : groups.list) listed.insert(listed.end(), group.rows.begin(), group.rows.end());
  for (const bool innocent : {false, true}) {
    for (std::uint32_t row = 0; row < rows.size(); ++row) {
      if (kept[row] && groups.ofRow[row] == kNoIndex && rows[row].innocent == innocent) listed.push_back(row);
    }
  }
  if (options.freeingMoves) freeing = freeingMovesOf(*this, progress);
}

void requireReportFormat(const std::filesystem::path& path) { formatOf(path); }

void writeReport(const Report& report, const std::filesystem::path& path, const Progress& progress) {
  formatOf(path).write(report, path, progress);
}

}  // namespace clashpoint
