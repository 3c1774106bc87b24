#include <fmt/format.h>

#include "core/formats/binary.h"
#include "core/formats/model_builder.h"
#include "core/formats/primitives.h"
#include "core/formats/readers.h"
#include "core/formats/text.h"

namespace clashpoint {
namespace {

struct NumberType {
  std::string_view name;
  std::string_view otherName;
  std::size_t size;
  double (*read)(const char*, std::endian);
};

template <class Number>
constexpr NumberType numberType(std::string_view name, std::string_view otherName) {
  return {name, otherName, sizeof(Number),
          [](const char* place, std::endian order) { return static_cast<double>(numberAt<Number>(place, order)); }};
}

constexpr std::array kTypes = {
    numberType<std::int8_t>("char", "int8"),    numberType<std::uint8_t>("uchar", "uint8"),
    numberType<std::int16_t>("short", "int16"), numberType<std::uint16_t>("ushort", "uint16"),
    numberType<std::int32_t>("int", "int32"),   numberType<std::uint32_t>("uint", "uint32"),
    numberType<float>("float", "float32"),      numberType<double>("double", "float64")};

struct Field {
  std::string name;
  const NumberType* type = nullptr;
  /// Set for a list.
  const NumberType* countType = nullptr;
  /// Those of the row that was read last.
  std::vector<double> values;
};

struct Table {
  std::string name;
  std::uint64_t rows = 0;
  std::vector<Field> fields;

  const Field* find(std::string_view wanted) const {
    const auto field = std::ranges::find(fields, wanted, &Field::name);
    return field == fields.end() ? nullptr : &*field;
  }

  const Field& scalar(std::string_view wanted) const {
    const Field* field = find(wanted);
    if (!field || field->countType) refuseDamaged(fmt::format("its {} list has no {}", name, wanted));
    return *field;
  }
};

std::uint32_t toIndex(double value) {
  return value >= 0 && value < kNoIndex ? static_cast<std::uint32_t>(value) : kNoIndex;
}

class PlyReader {
 public:
  PlyReader(std::string_view bytes, const Input& input) : input_(input), lines_(bytes, input) {}

  Reading read() {
    readHeader();
    for (Table& table : tables_) readTable(table);
    // The vertices may come after the faces.
    std::span<const std::uint32_t> corners = corners_;
    for (const auto& [kind, count] : elements_) {
      addPrimitive(mesh_, kind, corners.first(count));
      corners = corners.subspan(count);
    }
    // Text may hold more digits than the type that it declares.
    const auto fitsFloats = [](const Vec3& vertex) { return distance(vertex, Vec3(glm::vec3(vertex))) < 1e-5; };
    const double rounding =
        declaredAsFloats_ && std::ranges::all_of(mesh_.vertices, fitsFloats) ? floatSpacing(mesh_) : 0;
    ModelBuilder builder(Frame::assuming(Unit::Metre));
    builder.addPart(input_.stem(), std::move(mesh_), rounding);
    return builder.finish();
  }

 private:
  const NumberType* typeNamed(std::string_view name) const {
    for (const NumberType& type : kTypes) {
      if (name == type.name || name == type.otherName) return &type;
    }
    lines_.refuse(fmt::format("names the unknown type \"{}\"", name));
  }

  void readHeader() {
    if (!isKeyword(lines_.next().value_or(""), "ply"))
      throw Unreadable("is not a PLY file: it does not begin with \"ply\".");
    while (const auto original = lines_.next()) {
      const std::string lower = lowerCase(*original);
      std::string_view line = lower;
      const std::string_view keyword = takeWord(line);
      const std::string_view word = takeWord(line);
      if (keyword == "format" && word != "ascii") {
        order_ = word == "binary_big_endian" ? std::endian::big : std::endian::little;
      } else if (keyword == "element") {
        tables_.push_back({std::string(word), lines_.number<std::uint64_t>(takeWord(line))});
      } else if (keyword == "property" && !tables_.empty()) {
        Field& field = tables_.back().fields.emplace_back();
        if (word == "list") field.countType = typeNamed(takeWord(line));
        field.type = typeNamed(word == "list" ? takeWord(line) : word);
        field.name = takeWord(line);
      } else if (keyword == "end_header") {
        if (order_) rest_ = lines_.rest();
        return;
      }
    }
    refuseIncomplete("ends within its header");
  }

  double takeNumber(const NumberType& type, const Table& table) {
    const auto refuse = [&] { refuseIncomplete(fmt::format("ends within its {} list", table.name)); };
    if (order_) {
      if (rest_.size() < type.size) refuse();
      const double number = type.read(&rest_.front(), *order_);
      rest_.remove_prefix(type.size);
      return number;
    }
    while (rest_.empty()) {
      if (lines_.rest().empty()) refuse();
      rest_ = *lines_.next();
    }
    return lines_.number<double>(takeWord(rest_));
  }

  void forEachRow(Table& table, const auto& use) {
    for (std::uint64_t row = 0; row < table.rows && !table.fields.empty(); ++row) {
      for (Field& field : table.fields) {
        field.values.clear();
        const std::uint32_t count = field.countType ? toIndex(takeNumber(*field.countType, table)) : 1;
        while (field.values.size() < count) field.values.push_back(takeNumber(*field.type, table));
      }
      use();
    }
  }

  /// A negative index starts a strip anew.
  void addElement(Primitive kind, std::span<const double> indices) {
    elements_.emplace_back(kind, 0);
    for (const double index : indices) {
      if (index < 0 && kind == Primitive::TriangleStrip) {
        elements_.emplace_back(kind, 0);
      } else {
        corners_.push_back(toIndex(index));
        ++elements_.back().second;
      }
    }
  }

  void readTable(Table& table) {
    if (table.name == "vertex") {
      const Field &x = table.scalar("x"), &y = table.scalar("y"), &z = table.scalar("z");
      declaredAsFloats_ = x.type->name == "float";
      forEachRow(table, [&] { mesh_.vertices.emplace_back(x.values[0], y.values[0], z.values[0]); });
    } else if ((table.name == "face" || table.name == "tristrips") && table.rows > 0) {
      const Field* indices = table.find("vertex_indices") ? table.find("vertex_indices") : table.find("vertex_index");
      if (!indices) refuseDamaged(fmt::format("its {} list has no vertex_indices", table.name));
      const Primitive kind = table.name == "face" ? Primitive::Polygon : Primitive::TriangleStrip;
      forEachRow(table, [&] { addElement(kind, indices->values); });
    } else if (table.name == "edge" && table.find("vertex1")) {
      const Field &from = table.scalar("vertex1"), &to = table.scalar("vertex2");
      forEachRow(table, [&] { addElement(Primitive::Lines, std::array{from.values[0], to.values[0]}); });
    } else {
      forEachRow(table, [] {});
    }
  }

  const Input& input_;
  Lines lines_;
  /// None for text.
  std::optional<std::endian> order_;
  /// Of the file if it is binary, else of the line.
  std::string_view rest_;
  std::vector<Table> tables_;
  Mesh mesh_;
  bool declaredAsFloats_ = false;
  std::vector<std::uint32_t> corners_;
  /// Each one's kind and number of corners.
  std::vector<std::pair<Primitive, std::uint32_t>> elements_;
};

}  // namespace

Reading readPly(Input& input) { return PlyReader(input.bytes(), input).read(); }

}  // namespace clashpoint
