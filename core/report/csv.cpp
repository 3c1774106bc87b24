#include "core/report/csv.h"

#include <fmt/compile.h>

#include "core/base/text.h"

namespace clashpoint {
namespace {

void appendText(std::string& out, const std::string& text) {
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  const bool looksLikeFormula = start != std::string::npos && std::string_view("=+-@").find(text[start]) < 4;
  const bool quoted = text.find_first_of(",;\"\t\r\n") != std::string::npos;
  if (quoted) out += '"';
  if (looksLikeFormula) out += '\'';
  for (const char byte : printable(text)) {
    out += byte;
    if (byte == '"') out += '"';
  }
  if (quoted) out += '"';
}

}  // namespace

void appendCsvLine(std::string& out, const Cells& cells) {
  for (const Cell& cell : cells) {
    if (&cell != cells.data()) out += ',';
    if (const auto* text = std::get_if<std::string>(&cell)) appendText(out, *text);
    if (const auto* number = std::get_if<double>(&cell)) out += fmt::format(FMT_COMPILE("{}"), *number);
  }
  out += "\r\n";
}

}  // namespace clashpoint
