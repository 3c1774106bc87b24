#include <fmt/format.h>

#include <cmath>

#include "core/formats/binary.h"
#include "core/formats/model_builder.h"
#include "core/formats/primitives.h"
#include "core/formats/readers.h"
#include "core/formats/text.h"

namespace clashpoint {
namespace {

constexpr std::size_t kHeaderSize = 84;
constexpr std::size_t kFacetSize = 50;

/// Binary files may begin with "solid" too, but their count of facets has a byte that text never has.
bool isText(std::string_view bytes) {
  const std::string_view start = bytes.substr(0, kHeaderSize + kFacetSize);
  if (std::ranges::any_of(start, [](char byte) { return static_cast<unsigned char>(byte) < '\t'; })) return false;
  std::string_view text = withoutBom(bytes);
  return isKeyword(takeWord(text).substr(0, 5), "solid");
}

void readBinary(std::string_view bytes, const Input& input, ModelBuilder& builder) {
  if (bytes.starts_with(std::string_view("\xFF\xFEs\0", 4))) withoutBom(bytes);  // refuses UTF-16
  if (bytes.size() < kHeaderSize) refuseIncomplete("ends within its header");
  const std::size_t stated = numberAt<std::uint32_t>(&bytes[kHeaderSize - 4]);
  const std::size_t present = (bytes.size() - kHeaderSize) / kFacetSize;
  if (present < stated) {
    refuseIncomplete(fmt::format("ends after {} of its {} triangles", withCommas(present), withCommas(stated)));
  }
  // Some exporters never go back to fill in the count.
  const std::size_t count = (bytes.size() - kHeaderSize) % kFacetSize == 0 ? present : stated;

  Mesh mesh;
  mesh.vertices.reserve(3 * count);
  for (std::uint32_t facet = 0; facet < count; ++facet) {
    for (std::size_t corner = 1; corner <= 3; ++corner) {
      const char* at = &bytes[kHeaderSize + facet * kFacetSize + 12 * corner];
      mesh.vertices.emplace_back(numberAt<float>(at), numberAt<float>(at + 4), numberAt<float>(at + 8));
    }
    addPrimitive(mesh, Primitive::Triangles, std::array{3 * facet, 3 * facet + 1, 3 * facet + 2});
  }
  const double rounding = floatSpacing(mesh);
  builder.addPart(input.stem(), std::move(mesh), rounding);
}

/// What the last digit of "5.400001e+06" is worth. Shorter numbers, such as "5e6", are taken to be exact.
double lastDigit(std::string_view number) {
  const std::size_t exponent = number.find_first_of("eE");
  const std::size_t point = number.find('.');
  if (exponent == std::string_view::npos || point > exponent || exponent - point <= 5) return 0;
  return std::pow(10,
                  toNumber<int>(number.substr(exponent + 1)).value_or(0) - static_cast<double>(exponent - point - 1));
}

void readText(std::string_view text, const Input& input, ModelBuilder& builder) {
  Lines lines(text, input);
  std::optional<std::string> name;
  Mesh mesh;
  std::vector<std::uint32_t> corners;
  double farthest = 0;
  double rounding = 0;
  const auto endSolid = [&] {
    if (!mesh.vertices.empty())
      builder.addPart(name && !name->empty() ? *name : input.stem(), std::move(mesh), rounding);
    mesh = {};
    name.reset();
    farthest = rounding = 0;
  };
  while (auto line = lines.next()) {
    for (auto word = takeWord(*line); !word.empty(); word = takeWord(*line)) {
      if (isKeyword(word, "vertex")) {
        corners.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
        std::string_view numbers = *line;
        const Vec3 point = mesh.vertices.emplace_back(lines.takePoint(*line));
        if (largest(abs(point)) <= farthest) continue;
        farthest = largest(abs(point));
        for (int axis = 0; axis < 3; ++axis) rounding = std::max(rounding, lastDigit(takeWord(numbers)));
      } else if (isKeyword(word, "endloop") || isKeyword(word, "endfacet")) {
        addPrimitive(mesh, Primitive::Polygon, corners);
        corners.clear();
      } else if (isKeyword(word, "solid") || isKeyword(word, "endsolid")) {
        if (!corners.empty()) lines.refuse("comes within a facet");
        endSolid();
        if (isKeyword(word, "solid")) name = trimmed(*line);
        break;
      }
    }
  }
  if (name || !mesh.vertices.empty()) {
    refuseIncomplete(fmt::format("ends at line {}, before endsolid", withCommas(lines.lineNumber())));
  }
}

}  // namespace

Reading readStl(Input& input) {
  const std::string bytes = input.bytes();
  ModelBuilder builder(Frame::assuming(Unit::Millimetre));
  (isText(bytes) ? readText : readBinary)(bytes, input, builder);
  return builder.finish();
}

}  // namespace clashpoint
