#include "core/formats/dxf/drawing.h"

#include <fmt/format.h>

#include "core/formats/text.h"

namespace clashpoint::dxf {
namespace {

std::vector<Record> parseRecords(std::string_view text, const Input& input) {
  if (text.starts_with("AutoCAD Binary DXF")) throw Unreadable("is a binary DXF file. Export it as ASCII DXF.");
  std::vector<Record> records(1);
  Lines lines(text, input);
  while (const auto code = lines.next()) {
    if (code->empty()) continue;
    const Tag tag{lines.number<int>(*code), lines.next().value_or("")};
    if (tag.code == 0 && tag.value == "EOF") return records;
    if (tag.code == 0) {
      records.push_back({tag.value});
    } else {
      records.back().tags.push_back(tag);
    }
  }
  refuseIncomplete(fmt::format("ends at line {}, before EOF", withCommas(lines.lineNumber())));
}

}  // namespace

double numberIn(const Tag& tag) {
  if (const auto number = toNumber<double>(tag.value)) return *number;
  refuseDamaged(fmt::format("it has \"{}\" in place of a number", tag.value.substr(0, 40)));
}

std::string_view Record::text(int code) const {
  const auto tag = std::ranges::find(tags, code, &Tag::code);
  return tag == tags.end() ? std::string_view() : tag->value;
}

double Record::number(int code, double otherwise) const {
  return text(code).empty() ? otherwise : numberIn({code, text(code)});
}

int Record::integer(int code, int otherwise) const {
  const double value = number(code, otherwise);
  return std::abs(value) < 2e9 ? static_cast<int>(value) : otherwise;
}

Vec3 Record::point(int code, const Vec3& otherwise) const {
  return {number(code, otherwise.x), number(code + 10, otherwise.y), number(code + 20, otherwise.z)};
}

Drawing parseDrawing(std::string_view text, const Input& input) {
  Drawing drawing;
  Block* open = nullptr;
  for (Record& record : parseRecords(text, input)) {
    if (record.type == "SECTION") {
      open = record.text(2) == "ENTITIES" ? &drawing.modelSpace : nullptr;
      for (std::size_t i = 0; i + 1 < record.tags.size(); ++i) {
        if (record.tags[i].value == "$INSUNITS") drawing.unit = toNumber<int>(record.tags[i + 1].value).value_or(0);
      }
    } else if (record.type == "LAYER") {
      drawing.layerColours[record.text(2)] = std::abs(record.integer(62, 7));
    } else if (record.type == "BLOCK") {
      open = &(drawing.blocks[lowerCase(record.text(2))] = {record.point(10), record.text(1)});
    } else if (record.type == "ENDBLK" || record.type == "ENDSEC") {
      open = nullptr;
    } else if (open) {
      open->entities.push_back(std::move(record));
    }
  }
  return drawing;
}

}  // namespace clashpoint::dxf
