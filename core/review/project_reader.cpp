#include <fmt/core.h>
#include <tsl/robin_map.h>

#include <set>

#include "core/base/error.h"
#include "core/base/utf8_path.h"
#include "core/load/limits.h"
#include "core/review/hash.h"
#include "core/review/json_reader.h"
#include "core/review/project_file.h"
#include "core/review/project_format.h"

namespace clashpoint {
namespace {

template <class Enum>
Enum wordOf(const JsonValue& json, std::span<const std::string_view> words) {
  return static_cast<Enum>(json.oneOf(words));
}

/// Names the place in the message of a parser that knows only the text.
auto parsed(const JsonValue& json, auto parse) {
  const std::string_view text = json.text();
  try {
    return parse(text);
  } catch (const Error& error) {
    std::string_view message = error.what();
    message.remove_suffix(1);
    json.fail(fmt::format("is wrong. {}", message));
  }
}

double lengthOf(const JsonValue& json, std::optional<double> fallback = {}) {
  const double metres = json.number(fallback);
  if (metres < 0) json.fail("is negative");
  if (metres > kMaxCoordinate) json.fail("is too long");
  return metres;
}

std::optional<double> optionalLength(const JsonValue& json) {
  return json ? std::optional(lengthOf(json)) : std::nullopt;
}

Vec3 positionOf(const JsonValue& json) {
  const Vec3 point = json.point();
  if (largest(abs(point)) > 2 * kMaxCoordinate) json.fail("is too far from the origin");
  return point;
}

ProjectModel readModel(const JsonValue& json, const std::filesystem::path& folder) {
  json.allowOnly({"key", "path", "unit", "up_axis", "offset", "map_conversion"});
  const std::filesystem::path path = pathFromUtf8(json["path"].text());
  ProjectModel model{.key = std::string(json["key"].text(toUtf8(path.filename()))),
                     .path = (folder / path).lexically_normal()};
  if (json["unit"]) model.options.unit = parsed(json["unit"], parseUnit);
  if (json["up_axis"]) model.options.upAxis = wordOf<UpAxis>(json["up_axis"], format::kAxes);
  if (json["offset"]) model.options.offset = positionOf(json["offset"]);
  model.options.mapConversion = json["map_conversion"].flag(true);
  return model;
}

Test readTest(const JsonValue& json) {
  json.allowOnly({"id", "name", "a", "b", "tolerance", "clearance", "contact", "enabled"});
  return {.id = json["id"].count(),
          .name = std::string(json["name"].text()),
          .a = parsed(json["a"], parseSelector),
          .b = json["b"] ? std::optional(parsed(json["b"], parseSelector)) : std::nullopt,
          .tolerance = optionalLength(json["tolerance"]),
          .clearance = lengthOf(json["clearance"], 0),
          .contactOnly = json["contact"].flag(false),
          .enabled = json["enabled"].flag(true)};
}

Rule readRule(const JsonValue& json) {
  json.allowOnly({"kind", "name", "a", "b", "enabled"});
  Rule rule{.kind = wordOf<Rule::Kind>(json["kind"], format::kRules),
            .enabled = json["enabled"].flag(true),
            .name = std::string(json["name"].text(""))};
  if (rule.kind == Rule::Kind::Sets) {
    rule.a = parsed(json["a"], parseSelector);
    rule.b = parsed(json["b"], parseSelector);
  }
  return rule;
}

Mat3 readRotation(const JsonValue& json) {
  std::vector<Vec3> rows;
  json.forEach([&](const JsonValue& row) { rows.push_back(row.point()); });
  if (rows.size() != 3) json.fail("does not have three rows");
  const Mat3 rotation = transpose(Mat3(rows[0], rows[1], rows[2]));
  if (!isRotation(rotation, 1e-6)) json.fail("is not a rotation");
  return rotation;
}

TrialMove readMove(const JsonValue& json) {
  json.allowOnly({"model", "parts", "translation", "rotation"});
  TrialMove move{.model = std::string(json["model"].text()), .move = Placement::shift(positionOf(json["translation"]))};
  if (json["rotation"]) move.move.rotation = readRotation(json["rotation"]);
  json["parts"].forEach([&](const JsonValue& part) { move.parts.emplace_back(part.text()); });
  return move;
}

PickedPoint readPoint(const JsonValue& json) {
  return {std::string(json["name"].text()),
          {std::string(json["model"].text()), std::string(json["part"].text())},
          positionOf(json["point"]),
          positionOf(json["normal"])};
}

Notes readNotes(const JsonValue& json) {
  Notes notes{.assignee = std::string(json["assignee"].text("")), .group = std::string(json["group"].text(""))};
  json["comments"].forEach([&](const JsonValue& comment) {
    notes.comments.push_back({std::string(comment["guid"].text()), std::string(comment["author"].text()),
                              std::string(comment["date"].text()), std::string(comment["text"].text())});
  });
  return notes;
}

Record::Approval readMeasures(const JsonValue& json) {
  return {wordOf<Kind>(json["kind"], kKindNames), lengthOf(json["depth"], 0), lengthOf(json["gap"], 0)};
}

class LedgerReader {
 public:
  Ledger read(const JsonValue& root) {
    root["notes"].forEach([&](const JsonValue& json) { notes_.push_back(std::make_shared<Notes>(readNotes(json))); });
    std::vector<Record> records;
    const JsonValue clashes = root["clashes"];
    clashes.forEach([&](const JsonValue& json) { records.push_back(record(json)); });
    Ledger ledger(std::move(records), root["revision"].count(0));
    const auto twice = std::ranges::adjacent_find(ledger.records(), {}, &Record::id);
    if (twice != ledger.records().end()) clashes.fail(fmt::format("has the id {} twice", idText(twice->id)));
    return ledger;
  }

 private:
  Record record(const JsonValue& json) {
    const Record::Approval measures = readMeasures(json);
    const Vec3 point = positionOf(json["point"]);
    Record read{.id = parsed(json["id"], parseId),
                .test = json["test"].count(),
                .status = wordOf<Status>(json["status"], kStatusNames),
                .verdict = {measures.kind, measures.depth, measures.gap, point, point},
                .tolerance = optionalLength(json["tolerance"]),
                .approval = json["approved"] ? readMeasures(json["approved"]) : measures,
                .a = label(json["a"]),
                .b = label(json["b"])};
    if (json["presence"]) read.presence = wordOf<Presence>(json["presence"], format::kPresences);
    if (json["status_before"])
      read.statusBefore = std::min(wordOf<Status>(json["status_before"], kStatusNames), Status::Approved);
    if (json["group"]) read.group = parsed(json["group"], parseId);
    if (const JsonValue number = json["notes"]) {
      if (number.count() >= notes_.size()) number.fail("is past the end of the notes");
      read.notes = notes_[number.count()];
    }
    return read;
  }

  std::shared_ptr<const PartLabel> label(const JsonValue& json) {
    const std::string_view model = json["model"].text();
    const std::string_view id = json["id"].text();
    const std::string_view name = json["name"].text(id);
    const std::string_view type = json["type"].text("");
    auto& shared = labels_[hashOf(type, hashOf(name, hashOf(id, hashOf(model))))];
    if (!shared) {
      shared = std::make_shared<PartLabel>(
          PartLabel{std::string(model), std::string(id), std::string(name), std::string(type)});
    }
    return shared;
  }

  std::vector<std::shared_ptr<const Notes>> notes_;
  tsl::robin_map<std::uint64_t, std::shared_ptr<const PartLabel>> labels_;
};

Project readProject(const JsonValue& root, const std::filesystem::path& folder) {
  root.allowOnly({"format", "version", "units", "models", "tests", "rules", "group_by", "group_distance", "moves",
                  "points", "revision", "notes", "clashes"});
  if (root["units"].text("m") != "m") root["units"].fail("is not \"m\"");
  Project project;
  std::set<std::string> keys;
  root["models"].forEach([&](const JsonValue& json) {
    project.models.push_back(readModel(json, folder));
    if (!keys.insert(project.models.back().key).second) json.fail("has the key of an earlier model");
  });
  if (root["tests"]) project.tests.clear();
  std::set<std::uint32_t> ids;
  root["tests"].forEach([&](const JsonValue& json) {
    project.tests.push_back(readTest(json));
    if (!ids.insert(project.tests.back().id).second) json.fail("has the id of an earlier test");
  });
  if (root["rules"]) project.rules.clear();
  root["rules"].forEach([&](const JsonValue& json) { project.rules.push_back(readRule(json)); });
  if (root["group_by"]) project.groupBy = wordOf<GroupBy>(root["group_by"], format::kGroupings);
  project.groupDistance = lengthOf(root["group_distance"], project.groupDistance);

  std::vector<TrialMove> moves;
  root["moves"].forEach([&](const JsonValue& json) { moves.push_back(readMove(json)); });
  if (!moves.empty()) project.moves = std::make_shared<std::vector<TrialMove>>(std::move(moves));
  root["points"].forEach([&](const JsonValue& json) { project.points.push_back(readPoint(json)); });
  project.ledger = LedgerReader().read(root);
  return project;
}

}  // namespace

Project parseProject(std::string_view text, const std::filesystem::path& path) {
  Project project;
  std::uint32_t version = 0;
  try {
    JsonValue::parse(text, [&](const JsonValue& root) {
      if (root["format"].text() != format::kName) root["format"].fail(fmt::format("is not \"{}\"", format::kName));
      version = root["version"].count();
      if (version <= format::kVersion) project = readProject(root, path.parent_path());
    });
  } catch (const Error& error) {
    throw Error(fmt::format("{} cannot be read as a project: {}. Correct it, or go back to an earlier copy.",
                            toUtf8(path), error.what()));
  }
  if (version > format::kVersion) {
    throw NewerProject(fmt::format(
        "{} was saved by a newer Clashpoint, in version {} of the format; this one reads up to version {}. Update "
        "Clashpoint to open it. The file has not been changed.",
        toUtf8(path), version, format::kVersion));
  }
  return project;
}

}  // namespace clashpoint
