// Assimp reads OBJ in floats and merges objects whose names begin alike; tinyobjloader passes over faults in silence.

#include <fmt/format.h>

#include <map>

#include "core/formats/model_builder.h"
#include "core/formats/primitives.h"
#include "core/formats/readers.h"
#include "core/formats/text.h"

namespace clashpoint {
namespace {

struct Element {
  Primitive kind;
  Colour colour;
  /// Its corners begin where those of the element before it end.
  std::size_t cornersEnd;
};

/// What stands between one `o` or `g` line and the next.
struct Section {
  std::size_t objectNumber = 0;
  std::string object;
  std::string group;
  std::size_t firstElement = 0;
  std::size_t firstVertex = 0;
};

struct ObjPart {
  std::string name;
  std::vector<std::size_t> sections;
};

class ObjReader {
 public:
  ObjReader(std::string_view text, Input& input) : input_(input), text_(text), lines_(text, input) {}

  Reading read() {
    std::string joined;
    while (const auto line = lines_.next()) {
      if (line->ends_with('\\') && !line->starts_with('#')) {
        joined.append(*line).back() = ' ';
      } else {
        readStatement(joined.empty() ? *line : std::string_view(joined.append(*line)));
        joined.clear();
      }
    }
    requireComplete();
    startSection();  // marks the end of the last one

    ModelBuilder builder(Frame::assuming(Unit::Metre));
    local_.assign(vertices_.size(), kNoIndex);
    for (const ObjPart& part : parts()) builder.addPart(part.name.empty() ? input_.stem() : part.name, meshOf(part));
    for (const std::string& name : freeForms_) {
      builder.addSkipped(name, "It is a free-form surface. Export it as polygons.");
    }
    if (endsWithUnusedVertices()) {
      builder.addSkipped(sections_.back().object.empty() ? input_.stem() : sections_.back().object,
                         "The file ends with vertices that no face uses, so it may be cut off. Export it again.");
    }
    return builder.finish();
  }

 private:
  void readStatement(std::string_view line) {
    const std::string keyword = lowerCase(takeWord(line));
    if (keyword.empty() || keyword.starts_with('#')) return;
    if (keyword == "v") {
      vertices_.push_back(lines_.takePoint(line));
    } else if (keyword == "f") {
      readElement(Primitive::Polygon, 3, line);
    } else if (keyword == "l") {
      readElement(Primitive::LineStrip, 2, line);
    } else if (keyword == "p") {
      readElement(Primitive::Points, 1, line);
    } else if (keyword == "o") {
      Section& section = startSection();
      ++section.objectNumber;
      section.object = trimmed(line);
      section.group.clear();
    } else if (keyword == "g") {
      startSection().group = trimmed(line);
    } else if (keyword == "usemtl") {
      colour_ = materials_[std::string(trimmed(line))];
    } else if (keyword == "mtllib") {
      // The rest of the line is either one name with spaces in it or several names.
      if (readMaterials(trimmed(line))) return;
      while (!line.empty()) readMaterials(takeWord(line));
    } else if (keyword == "surf") {
      verticesBeforeLastElement_ = vertices_.size();
      freeForms_.push_back(sections_.back().object.empty() ? sections_.back().group : sections_.back().object);
    }
  }

  Section& startSection() {
    Section next = sections_.back();
    next.firstElement = elements_.size();
    next.firstVertex = vertices_.size();
    return sections_.emplace_back(std::move(next));
  }

  void readElement(Primitive kind, std::size_t fewestCorners, std::string_view line) {
    const std::size_t first = corners_.size();
    std::ptrdiff_t slashes = 0;
    for (auto word = takeWord(line); !word.empty() && !word.starts_with('#'); word = takeWord(line)) {
      const auto number = lines_.number<std::int64_t>(word.substr(0, word.find('/')));
      const std::int64_t index = number < 0 ? std::ssize(vertices_) + number : number - 1;
      if (index < 0 || index >= kNoIndex) lines_.refuse(fmt::format("uses vertex {}, which does not exist", number));
      if (lines_.rest().empty() && std::ranges::count(word, '/') < slashes) lines_.refuse("breaks off within a corner");
      slashes = std::ranges::count(word, '/');
      corners_.push_back(static_cast<std::uint32_t>(index));
    }
    if (corners_.size() - first < fewestCorners && lines_.rest().empty()) lines_.refuse("has too few corners");
    elements_.push_back({kind, colour_, corners_.size()});
    verticesBeforeLastElement_ = vertices_.size();
  }

  /// Colours are not worth a refusal, so faults in this file are passed over.
  bool readMaterials(std::string_view name) {
    const auto text = input_.sideFile(name);
    if (!text) return false;
    Lines lines(*text, input_);
    Colour* colour = nullptr;
    while (auto line = lines.next()) {
      const std::string keyword = lowerCase(takeWord(*line));
      if (keyword == "newmtl") colour = &materials_[std::string(trimmed(*line))];
      if (!colour) continue;
      const double first = toNumber<double>(takeWord(*line)).value_or(1);
      const double second = toNumber<double>(takeWord(*line)).value_or(first);
      const double third = toNumber<double>(takeWord(*line)).value_or(first);
      if (keyword == "kd") *colour = colourFrom(first, second, third, colour->alpha / 255.0);
      if (keyword == "d") colour->alpha = colourFrom(0, 0, 0, first).alpha;
    }
    return true;
  }

  /// OBJ has no end mark. But exporters end their last line, and leave no vertex unused.
  void requireComplete() const {
    std::vector<bool> used(vertices_.size());
    for (const std::uint32_t corner : corners_) {
      if (corner >= used.size()) {
        refuseDamaged(fmt::format("a face uses vertex {}, but there are only {}", withCommas(corner + 1ULL),
                                  withCommas(used.size())));
      }
      used[corner] = true;
    }
    const auto unused = std::ranges::count(used, false);
    if (unused == 0 || text_.ends_with('\n') || text_.ends_with('\r')) return;
    throw Unreadable(
        fmt::format("ends in the middle of line {}, with {} vertices that no face has used yet. The file seems "
                    "incomplete: export or download it again. If it is whole, add a line break at its end.",
                    withCommas(lines_.lineNumber()), withCommas(unused)));
  }

  bool endsWithUnusedVertices() const {
    return !elements_.empty() && vertices_.size() > verticesBeforeLastElement_ &&
           std::ranges::find(corners_, vertices_.size() - 1) == corners_.end();
  }

  std::span<const std::uint32_t> cornersOf(std::size_t element) const {
    const std::size_t begin = element == 0 ? 0 : elements_[element - 1].cornersEnd;
    return std::span(corners_).subspan(begin, elements_[element].cornersEnd - begin);
  }

  /// Objects are the parts if there are several, and their groups are then mere materials. Otherwise groups are.
  std::vector<ObjPart> parts() const {
    std::vector<std::size_t> filled;
    for (std::size_t i = 0; i + 1 < sections_.size(); ++i) {
      if (sections_[i + 1].firstElement > sections_[i].firstElement) filled.push_back(i);
    }
    if (filled.empty()) return {};
    const auto sameAsFirst = [&](std::size_t i) { return sections_[i].group == sections_[filled[0]].group; };
    const bool byObject = sections_[filled.front()].objectNumber != sections_[filled.back()].objectNumber ||
                          (!sections_[filled[0]].object.empty() && std::ranges::all_of(filled, sameAsFirst));

    std::vector<ObjPart> parts;
    std::map<std::string, std::size_t> latest;
    for (const std::size_t i : filled) {
      const Section& section = sections_[i];
      const std::string& name =
          (byObject && !section.object.empty()) || section.group.empty() ? section.object : section.group;
      const auto namesake = latest.find(name);
      if (namesake == latest.end() || !continues(i, parts[namesake->second].sections.back(), byObject)) {
        latest[name] = parts.size();
        parts.push_back({name});
      }
      parts[latest[name]].sections.push_back(i);
    }
    return parts;
  }

  /// A name that comes again is another part of the same name, unless it goes on with the earlier one's vertices.
  bool continues(std::size_t section, std::size_t earlier, bool byObject) const {
    if (byObject) return sections_[section].objectNumber == sections_[earlier].objectNumber;
    const auto range = [&](std::size_t i) {
      const auto* begin = cornersOf(sections_[i].firstElement).data();
      const auto* end = corners_.data() + elements_[sections_[i + 1].firstElement - 1].cornersEnd;
      return begin == end ? std::ranges::minmax_result<std::uint32_t>{} : std::ranges::minmax(std::span(begin, end));
    };
    return range(section).min <= range(earlier).max;
  }

  Mesh meshOf(const ObjPart& part) {
    Mesh mesh;
    std::vector<std::uint32_t> taken;
    std::vector<std::uint32_t> corners;
    for (const std::size_t section : part.sections) {
      for (std::size_t i = sections_[section].firstElement; i < sections_[section + 1].firstElement; ++i) {
        corners.clear();
        for (const std::uint32_t vertex : cornersOf(i)) {
          if (local_[vertex] == kNoIndex) {
            local_[vertex] = static_cast<std::uint32_t>(mesh.vertices.size());
            mesh.vertices.push_back(vertices_[vertex]);
            taken.push_back(vertex);
          }
          corners.push_back(local_[vertex]);
        }
        paint(mesh, elements_[i].colour);
        addPrimitive(mesh, elements_[i].kind, corners);
      }
    }
    for (const std::uint32_t vertex : taken) local_[vertex] = kNoIndex;
    return mesh;
  }

  Input& input_;
  std::string_view text_;
  Lines lines_;
  std::vector<Vec3> vertices_;
  std::vector<std::uint32_t> corners_;
  std::vector<Element> elements_;
  std::size_t verticesBeforeLastElement_ = 0;
  std::vector<Section> sections_{1};
  std::vector<std::string> freeForms_;
  std::map<std::string, Colour> materials_;
  Colour colour_;
  /// Each vertex's index in the mesh being made.
  std::vector<std::uint32_t> local_;
};

}  // namespace

Reading readObj(Input& input) { return ObjReader(input.bytes(), input).read(); }

}  // namespace clashpoint
