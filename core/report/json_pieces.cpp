#include "core/report/json_pieces.h"

#include "core/review/project_format.h"

namespace clashpoint {

std::vector<ModelFacts> factsOfModels(const SceneIndex& index) {
  std::vector<ModelFacts> all;
  PartId id = 0;
  for (const auto& model : index.scene().models()) {
    ModelFacts& facts = all.emplace_back(ModelFacts{model.get()});
    for (const Part& part : model->parts) {
      facts.triangles += model->meshes[part.mesh].triangles.size();
      if (index.isOpen(id)) ++facts.openParts;
      facts.bounds.add(index.bounds(id++));
    }
  }
  return all;
}

void writeModels(JsonWriter& json, const SceneIndex& index) {
  json.list("models", factsOfModels(index), [&](const ModelFacts& facts) {
    const Model& model = *facts.model;
    json.beginObject().field("name", model.name).field("parts", model.parts.size());
    json.field("triangles", facts.triangles).field("open_parts", facts.openParts);
    if (facts.bounds.empty()) {
      json.key("bounds").null();
    } else {
      json.list("bounds", std::array{tidy(facts.bounds.low), tidy(facts.bounds.high)});
    }
    if (model.assumedUnit) json.field("assumed_unit", symbol(*model.assumedUnit));
    json.field("up_axis", format::wordFor(model.upAxis, format::kAxes)).field("too_coarse", model.tooCoarse());
    json.list("skipped", model.skipped, [&](const Skipped& skipped) {
      json.beginObject()
          .field("id", skipped.id)
          .field("name", skipped.name)
          .field("reason", skipped.reason)
          .endObject();
    });
    json.endObject();
  });
}

void writeNotes(JsonWriter& json, const Notes& notes) {
  if (!notes.assignee.empty()) json.field("assignee", notes.assignee);
  if (notes.comments.empty()) return;
  json.list("comments", notes.comments, [&](const Comment& comment) {
    json.beginObject().field("author", comment.author).field("date", comment.date).field("text", comment.text);
    json.endObject();
  });
}

void writePart(JsonWriter& json, const PartText& part) {
  json.beginObject().field("model", part.model).field("id", part.id).field("name", part.name).field("type", part.type);
  if (!part.storey.empty()) json.field("storey", part.storey);
  json.endObject();
}

}  // namespace clashpoint
