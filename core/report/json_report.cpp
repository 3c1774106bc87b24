#include <utility>

#include "core/base/parallel.h"
#include "core/report/formats.h"
#include "core/report/in_order.h"
#include "core/report/json_pieces.h"
#include "core/review/project_format.h"

namespace clashpoint {
namespace {

template <std::size_t Count>
void writeCounts(JsonWriter& json, std::string_view name, const format::Words<Count>& words,
                 const std::array<std::size_t, Count>& counts) {
  json.key(name).beginObject();
  for (std::size_t i = 0; i < Count; ++i) json.field(words[i], counts[i]);
  json.endObject();
}

void writeSummary(JsonWriter& json, const Report& report) {
  const Tally& totals = report.totals;
  json.key("summary").beginObject().field("passed", report.passes()).field("open", totals.open);
  json.field("clashes", totals.clashes).field("groups", report.groups.list.size()).field("set_aside", totals.setAside);
  json.field("touches", totals.touches).field("listed", report.listed.size());
  if (report.options.chosen) json.field("filter", report.options.filter);
  writeCounts(json, "kinds", kKindNames, totals.byKind);
  writeCounts(json, "statuses", kStatusNames, totals.byStatus);
  if (const auto& changes = report.changes) {
    json.key("changes").beginObject().field("new", changes->fresh).field("still_open", changes->stillOpen);
    json.field("reopened", changes->reopened).field("fixed", changes->fixed);
    json.field("part_removed", changes->partRemoved).endObject();
  }
  json.endObject();

  const Coverage& coverage = report.coverage;
  json.key("coverage").beginObject().field("checked", coverage.checked).field("total", coverage.total);
  json.field("complete", coverage.complete()).list("faults", coverage.faults).list("warnings", coverage.warnings);
  json.endObject();
}

void writeSettings(JsonWriter& json, const Report& report) {
  const Plan& plan = report.review.plan();
  json.key("tests").beginList();
  for (std::uint32_t query = 0; query < plan.queries().size(); ++query) {
    const Test& test = plan.testOf(query);
    const auto [least, greatest] = toleranceRange(plan, query);
    json.beginObject().field("name", test.name).field("a", toText(test.a)).field("b", toText(test.b.value_or(test.a)));
    json.field("tolerance", greatest).field("least_tolerance", least).field("clearance", test.clearance);
    json.field("contact", test.contactOnly).endObject();
  }
  json.endList().key("rules").beginList();
  for (std::size_t index = 0; index < plan.setup().rules.size(); ++index) {
    const Rule& rule = plan.setup().rules[index];
    json.beginObject().field("reason", reasonOf(rule)).field("enabled", rule.enabled);
    json.field("set_aside", report.totals.byRule[index]).endObject();
  }
  json.endList();
}

void writeProposedMoves(JsonWriter& json, const Report& report) {
  json.list("proposed_moves", report.proposed, [&](const ProposedMove& move) {
    json.beginObject().field("shift", tidy(move.shift));
    if (move.degrees != 0) json.field("axis", tidy(move.axis)).field("degrees", tidy(move.degrees));
    json.list("parts", move.parts, [&](PartId part) { writePart(json, partText(report.index.scene(), part)); });
    json.endObject();
  });
}

void writeGroup(JsonWriter& json, const Report& report, const Group& group) {
  json.beginObject().field("id", idText(group.id)).field("title", group.title).field("status", name(group.status));
  json.field("clashes", group.rows.size()).field("open", group.open);
  writeNotes(json, commonNotes(report.review, report.rows, group.rows));
  json.endObject();
}

/// The JSON of each part that is in a listed row. A part is in many rows, and its names lie all over the memory.
std::vector<std::string> partObjects(const Report& report, const Progress& progress) {
  const Scene& scene = report.index.scene();
  std::vector<bool> wanted(scene.partCount());
  for (const std::uint32_t row : report.listed) {
    for (const PartId part : {report.rows[row].a, report.rows[row].b}) {
      if (part != kNoIndex) wanted[part] = true;
    }
  }
  std::vector<std::string> objects(wanted.size());
  parallelFor(objects.size(), 1024, progress, "Naming the parts", [&](std::size_t part) {
    if (!wanted[part]) return;
    thread_local std::string text;
    text.clear();
    JsonWriter json(text);
    writePart(json, partText(scene, part));
    objects[part] = text;
  });
  return objects;
}

void writeClash(JsonWriter& json, const Report& report, std::span<const std::string> parts, std::uint32_t number) {
  const Row& row = report.rows[number];
  const Plan& plan = report.review.plan();
  json.beginObject().field("id", idText(row.id)).field("kind", name(row.kind)).field("status", name(row.status));
  json.field("open", row.open());
  if (row.presence != Presence::Found) json.field("presence", format::wordFor(row.presence, format::kPresences));
  if (row.setAside()) json.field("set_aside", report.review.reasonOf(row));
  if (row.kind == Kind::Hard || row.kind == Kind::Contained) json.field("depth", tidy(row.depth));
  if (row.kind == Kind::Clearance) json.field("gap", tidy(row.gap));
  json.field("point", tidy(row.point));
  if (row.opposite != row.point) json.field("opposite", tidy(row.opposite));
  if (!report.freeing.empty() && report.freeing[number]) json.field("move", *report.freeing[number]);
  if (const std::uint32_t group = report.groups.ofRow[number]; group != kNoIndex) {
    json.field("group", idText(report.groups.list[group].id));
  }
  json.field("test", plan.testOf(row.query).name);
  writeNotes(json, report.review.notesOf(row));
  for (const auto& [key, side, part] : {std::tuple("a", Side::A, row.a), std::tuple("b", Side::B, row.b)}) {
    if (part == kNoIndex) {
      writePart(json.key(key), report.review.part(row, side));
    } else {
      json.key(key).raw(parts[part]);
    }
  }
  json.endObject();
}

}  // namespace

void writeJson(const Report& report, const std::filesystem::path& path, const Progress& progress) {
  AtomicFile file(path);
  std::string text;
  JsonWriter json(text, 2);
  const auto writeLongList = [&](std::string_view name, std::size_t count, const JsonEntryWriter& writeEntry) {
    json.key(name).beginList();
    file.write(std::exchange(text, {}));
    writeJsonEntries(file, count, writeEntry, progress);
    json.endList();
  };

  json.beginObject().field("format", 1U).field("units", "m").field("title", report.options.title);
  json.field("date", report.date);
  writeSummary(json, report);
  writeModels(json, report.index);
  writeSettings(json, report);
  writeProposedMoves(json, report);
  writeLongList("groups", report.groups.list.size(),
                [&](JsonWriter& entry, std::size_t i) { writeGroup(entry, report, report.groups.list[i]); });
  const std::vector<std::string> parts = partObjects(report, progress);
  writeLongList("clashes", report.listed.size(),
                [&](JsonWriter& entry, std::size_t i) { writeClash(entry, report, parts, report.listed[i]); });
  if (const auto& timing = report.timing) {
    json.key("timing").beginObject().field("load_s", tidy(timing->load)).field("index_s", tidy(timing->index));
    json.field("detect_s", tidy(timing->detect)).endObject();
  }
  json.endObject();
  file.write(text += '\n');
  file.commit();
}

}  // namespace clashpoint
