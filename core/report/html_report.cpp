#include <fmt/format.h>
#include <tsl/robin_map.h>

#include <utility>

#include "core/report/formats.h"
#include "core/report/in_order.h"
#include "core/report/json_pieces.h"
#include "core/report/picture.h"
#include "core/report/statements.h"
#include "core/report/xml.h"
#include "core/review/text.h"
#include "page_files.h"

// The summary is plain HTML, so that a preview shows it. The lists are JSON, which resources/report/script.js reads
// and shows a page at a time.

namespace clashpoint {
namespace {

/// About 20 MB of them, which still goes by email.
constexpr std::size_t kMostPictures = 800;

std::string base64(std::string_view bytes) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view three = bytes.substr(at, 3);
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < three.size(); ++i) bits |= static_cast<std::uint8_t>(three[i]) << (16 - 8 * i);
    for (std::size_t i = 0; i < 4; ++i) text += i <= three.size() ? kDigits[(bits >> (18 - 6 * i)) & 63] : '=';
  }
  return text;
}

std::string pageHead(const Report& report) {
  std::string statements;
  std::string_view lastTopic;
  for (const auto& [topic, text] : statementsOf(report)) {
    if (topic != std::exchange(lastTopic, topic)) statements += fmt::format("\n<dt>{}</dt>", topic);
    const bool alarming = topic == "Fault" || topic == "Warning" || topic == "Skipped";
    statements += fmt::format("<dd{}>{}</dd>", alarming ? " class=\"alert\"" : "", markupText(text));
  }
  return fmt::format(fmt::runtime(page::html), fmt::arg("title", markupText(report.options.title)),
                     fmt::arg("style", page::css), fmt::arg("date", report.date),
                     fmt::arg("outcome", !report.passes()                   ? "failed"
                                         : report.coverage.warnings.empty() ? "passed"
                                                                            : "doubtful"),
                     fmt::arg("headline", headline(report)), fmt::arg("statements", statements));
}

std::string aboutData(const Report& report) {
  const Scene& scene = report.index.scene();
  const Tally& totals = report.totals;
  const auto withStatus = [&](Status status) { return totals.byStatus.at(static_cast<std::size_t>(status)); };
  const std::initializer_list<std::pair<std::string_view, std::size_t>> tiles{
      {"Open", totals.open},
      {"Groups", report.groups.list.size()},
      {"New", withStatus(Status::New)},
      {"Approved", withStatus(Status::Approved)},
      {"Resolved", withStatus(Status::Resolved)},
      {"Set aside", totals.setAside},
      {"Touches", totals.touches},
      {"Parts checked", report.coverage.checked}};
  std::string text;
  JsonWriter json(text);
  json.beginObject().list("models", scene.models(), [&](const auto& model) { json.value(model->name); });
  json.list("matrix", modelMatrix(scene, report.rows), [&](const std::vector<std::size_t>& counts) {
    json.beginList();
    for (const std::size_t count : counts) json.value(count);
    json.endList();
  });
  json.list("tiles", tiles, [&](const auto& tile) { json.beginList().value(tile.first).value(tile.second).endList(); });
  if (report.groups.list.size() > kMostPictures) {
    json.field("pictures", fmt::format("the worst {} have pictures", withCommas(kMostPictures)));
  }
  json.endObject();
  return text;
}

/// The parts of the listed rows, each once.
struct PartTable {
  explicit PartTable(const Report& report) {
    // The address of its id stands for a part.
    tsl::robin_map<const void*, std::uint32_t> numbers;
    for (const std::uint32_t row : report.listed) {
      for (const Side side : {Side::A, Side::B}) {
        const PartText part = report.review.part(report.rows[row], side);
        const auto [place, isNew] = numbers.try_emplace(part.id.data(), static_cast<std::uint32_t>(parts.size()));
        if (isNew) parts.push_back(part);
        ofSides.push_back(place->second);
      }
    }
  }

  std::vector<PartText> parts;
  /// Two for each listed row.
  std::vector<std::uint32_t> ofSides;
};

void writeGroup(JsonWriter& json, const Report& report, const Group& group, std::string_view picture) {
  json.beginObject().field("id", idText(group.id)).field("title", group.title).field("status", name(group.status));
  json.field("size", group.rows.size()).field("open", group.open);
  json.field("verdict", verdictText(report.rows[group.rows.front()]));
  writeNotes(json, commonNotes(report.review, report.rows, group.rows));
  json.field("picture", picture).endObject();
}

void writeRow(JsonWriter& json, const Report& report, std::uint32_t number, std::span<const std::uint32_t> parts) {
  const Row& row = report.rows[number];
  const Plan& plan = report.review.plan();
  json.beginList().value(idText(row.id)).value(report.groups.ofRow[number]);
  json.value(row.open() ? "open" : row.innocent ? "touch" : row.setAside() ? "aside" : "closed");
  json.value(name(row.kind)).value(name(row.status)).value(std::round((row.depth + row.gap) * 1e5) / 100);
  json.value(round(row.point * 1e3) / 1e3).value(parts[0]).value(parts[1]).beginObject();
  if (const std::string remark = remarkOn(report.review, row); !remark.empty()) json.field("remark", remark);
  if (const Notes& notes = report.review.notesOf(row); !notes.assignee.empty()) json.field("assignee", notes.assignee);
  if (plan.queries().size() > 1) json.field("test", plan.testOf(row.query).name);
  if (!report.freeing.empty() && report.freeing[number])
    json.field("move", motionText({.shift = *report.freeing[number]}));
  json.endObject().endList();
}

}  // namespace

void writeHtml(const Report& report, const std::filesystem::path& path, const Progress& progress) {
  const std::vector<Group>& groups = report.groups.list;
  std::vector<std::string> pictures(groups.size());
  const auto keep = [&](std::size_t i, const Picture& picture) { pictures[i] = base64(jpegOf(picture)); };
  drawGroups(report, std::min(groups.size(), kMostPictures), keep, progress);

  AtomicFile file(path);
  constexpr std::string_view kBlock = "<script type=\"application/json\" id=\"{}-data\">";
  const auto writeList = [&](std::string_view name, std::size_t count, const JsonEntryWriter& writeEntry) {
    file.write(fmt::format(kBlock, name) + '[');
    writeJsonEntries(file, count, writeEntry, progress);
    file.write("]</script>\n");
  };
  file.write(pageHead(report) + fmt::format(kBlock, "about") + aboutData(report) + "</script>\n");
  const PartTable table(report);
  writeList("part", table.parts.size(), [&](JsonWriter& json, std::size_t i) {
    const PartText& part = table.parts[i];
    json.beginList().value(part.model).value(part.id).value(part.name).value(part.type).value(part.storey).endList();
  });
  writeList("group", groups.size(),
            [&](JsonWriter& json, std::size_t i) { writeGroup(json, report, groups[i], pictures[i]); });
  writeList("row", report.listed.size(), [&](JsonWriter& json, std::size_t i) {
    writeRow(json, report, report.listed[i], std::span(table.ofSides).subspan(2 * i, 2));
  });
  file.write(fmt::format("<script>\n{}</script>\n</body>\n</html>\n", page::js));
  file.commit();
}

}  // namespace clashpoint
