#include <fmt/core.h>

#include <unordered_map>

#include "core/base/text.h"
#include "core/review/json_writer.h"
#include "core/review/project_file.h"
#include "core/review/project_format.h"

namespace clashpoint {
namespace {

using format::wordFor;

std::string relativeText(const std::filesystem::path& model, const std::filesystem::path& folder) {
  // There is no relative path to another drive.
  const std::filesystem::path relative = model.lexically_relative(folder);
  const std::u8string text = (relative.empty() ? model : relative).generic_u8string();
  std::string bytes(text.begin(), text.end());
  if (printable(bytes) != bytes) {
    throw Error(
        fmt::format("The name {} is not UTF-8, so a project could not find it again. Rename it.", printable(bytes)));
  }
  return bytes;
}

void write(JsonWriter& json, const ProjectModel& model, const std::filesystem::path& folder) {
  json.beginObject().field("key", model.key).field("path", relativeText(model.path, folder));
  if (model.options.unit) json.field("unit", symbol(*model.options.unit));
  if (model.options.upAxis) json.field("up_axis", wordFor(*model.options.upAxis, format::kAxes));
  if (model.options.offset != Vec3(0)) json.field("offset", model.options.offset);
  if (!model.options.mapConversion) json.field("map_conversion", false);
  json.endObject();
}

void write(JsonWriter& json, const Test& test) {
  json.beginObject().field("id", test.id).field("name", test.name).field("a", toText(test.a));
  if (test.b) json.field("b", toText(*test.b));
  if (test.tolerance) json.field("tolerance", *test.tolerance);
  if (test.clearance > 0) json.field("clearance", test.clearance);
  if (test.contactOnly) json.field("contact", true);
  json.field("enabled", test.enabled).endObject();
}

void write(JsonWriter& json, const Rule& rule) {
  json.beginObject().field("kind", wordFor(rule.kind, format::kRules));
  if (!rule.name.empty()) json.field("name", rule.name);
  if (rule.kind == Rule::Kind::Sets) json.field("a", toText(rule.a)).field("b", toText(rule.b));
  json.field("enabled", rule.enabled).endObject();
}

void write(JsonWriter& json, const TrialMove& move) {
  const Mat3 rows = transpose(move.move.rotation);
  json.beginObject().field("model", move.model).field("translation", move.move.translation);
  if (rows != Mat3(1)) json.list("rotation", std::array{rows[0], rows[1], rows[2]});
  json.list("parts", move.parts).endObject();
}

void write(JsonWriter& json, const PickedPoint& point) {
  json.beginObject().field("name", point.name).field("model", point.part.model).field("part", point.part.id);
  json.field("point", point.point).field("normal", point.normal).endObject();
}

void write(JsonWriter& json, const Notes& notes) {
  json.beginObject();
  if (!notes.assignee.empty()) json.field("assignee", notes.assignee);
  if (!notes.group.empty()) json.field("group", notes.group);
  json.list("comments", notes.comments, [&](const Comment& comment) {
    json.beginObject().field("guid", comment.guid).field("author", comment.author).field("date", comment.date);
    json.field("text", comment.text).endObject();
  });
  json.endObject();
}

void write(JsonWriter& json, const PartLabel& part) {
  json.beginObject().field("model", part.model).field("id", part.id);
  if (part.name != part.id) json.field("name", part.name);
  if (!part.type.empty()) json.field("type", part.type);
  json.endObject();
}

void writeMeasures(JsonWriter& json, Kind kind, double depth, double gap) {
  json.field("kind", wordFor(kind, kKindNames));
  if (depth != 0) json.field("depth", depth);
  if (gap != 0) json.field("gap", gap);
}

/// Many records share their notes, so those are listed apart, each once.
void writeLedger(JsonWriter& json, const Ledger& ledger) {
  std::unordered_map<const Notes*, std::size_t> numbers;
  json.field("revision", ledger.revision());
  json.list("notes", ledger.records(), [&](const Record& record) {
    if (record.notes && numbers.try_emplace(record.notes.get(), numbers.size()).second) write(json, *record.notes);
  });
  json.list("clashes", ledger.records(), [&](const Record& record) {
    json.beginObject().field("id", idText(record.id)).field("test", record.test);
    json.field("status", wordFor(record.status, kStatusNames));
    if (record.presence != Presence::Found) json.field("presence", wordFor(record.presence, format::kPresences));
    writeMeasures(json, record.verdict.kind, record.verdict.depth, record.verdict.gap);
    json.field("point", record.verdict.point);
    if (record.tolerance) json.field("tolerance", *record.tolerance);
    const Status kept = record.presence == Presence::PartRemoved ? record.statusBefore : Status::Active;
    if (kept != Status::Active) json.field("status_before", wordFor(kept, kStatusNames));
    if (record.status == Status::Approved || kept == Status::Approved) {
      writeMeasures(json.key("approved").beginObject(), record.approval.kind, record.approval.depth,
                    record.approval.gap);
      json.endObject();
    }
    if (record.group != 0) json.field("group", idText(record.group));
    if (record.notes) json.field("notes", numbers.at(record.notes.get()));
    write(json.key("a"), *record.a);
    write(json.key("b"), *record.b);
    json.endObject();
  });
}

}  // namespace

std::string projectText(const Project& project, const std::filesystem::path& path) {
  std::string text;
  JsonWriter json(text, 2);
  const auto writeOne = [&](const auto& entry) { write(json, entry); };
  json.beginObject().field("format", format::kName).field("version", format::kVersion).field("units", "m");
  json.list("models", project.models, [&](const ProjectModel& model) { write(json, model, path.parent_path()); });
  json.list("tests", project.tests, writeOne).list("rules", project.rules, writeOne);
  json.field("group_by", wordFor(project.groupBy, format::kGroupings)).field("group_distance", project.groupDistance);
  json.list("moves", project.moves ? *project.moves : std::span<const TrialMove>(), writeOne);
  json.list("points", project.points, writeOne);
  writeLedger(json, project.ledger);
  json.endObject();
  return text += '\n';
}

}  // namespace clashpoint
