#include "core/review/json_writer.h"

#include <fmt/compile.h>

#include <array>
#include <cmath>
#include <utility>

#include "core/base/text.h"

namespace clashpoint {
namespace {

bool needsEscape(unsigned char byte) { return byte < 0x20 || byte == '"' || byte == '\\' || byte == '<'; }

}  // namespace

JsonWriter& JsonWriter::key(std::string_view name) {
  separate();
  out_ += '"';
  out_ += name;
  out_ += "\": ";
  after_ = After::Key;
  return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
  raw("\"");
  if (std::ranges::none_of(text, [](unsigned char byte) { return byte >= 0x80 || needsEscape(byte); })) {
    out_ += text;
  } else {
    for (const char byte : printable(std::string(text))) {
      if (!needsEscape(byte)) {
        out_ += byte;
      } else if (byte == '"' || byte == '\\' || byte == '\n') {
        out_ += {'\\', byte == '\n' ? 'n' : byte};
      } else {
        out_ += fmt::format("\\u{:04x}", static_cast<int>(byte));
      }
    }
  }
  out_ += '"';
  return *this;
}

JsonWriter& JsonWriter::value(double number) {
  if (!std::isfinite(number)) return null();
  std::array<char, 32> digits{};
  return raw({digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), number + 0.0)});
}

JsonWriter& JsonWriter::value(const Vec3& point) {
  const unsigned lined = std::exchange(linedDepth_, std::min(linedDepth_, depth_));
  beginList().value(point.x).value(point.y).value(point.z).endList();
  linedDepth_ = lined;
  return *this;
}

JsonWriter& JsonWriter::raw(std::string_view json) {
  separate();
  out_ += json;
  after_ = After::Value;
  return *this;
}

JsonWriter& JsonWriter::begin(char bracket) {
  separate();
  out_ += bracket;
  ++depth_;
  after_ = After::Bracket;
  return *this;
}

JsonWriter& JsonWriter::end(char bracket) {
  if (depth_-- <= linedDepth_ && after_ != After::Bracket) breakLine();
  out_ += bracket;
  after_ = After::Value;
  return *this;
}

void JsonWriter::separate() {
  if (after_ == After::Key) return;
  if (after_ == After::Value) out_ += ',';
  if (depth_ <= linedDepth_) {
    breakLine();
  } else if (after_ == After::Value) {
    out_ += ' ';
  }
}

void JsonWriter::breakLine() {
  out_ += '\n';
  out_.append(2 * std::size_t{depth_}, ' ');
}

}  // namespace clashpoint
