#include "core/report/xml.h"

#include <algorithm>
#include <sstream>

#include "core/base/text.h"

namespace clashpoint {

std::string xmlSafe(std::string_view text) {
  std::string safe = printable(std::string(text));
  std::ranges::replace_if(safe, [](unsigned char byte) { return byte < 0x20 && byte != '\n' && byte != '\t'; }, ' ');
  for (const std::string_view forbidden : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) {
    for (std::size_t at = 0; (at = safe.find(forbidden, at)) != std::string::npos;) safe.replace(at, 3, "   ");
  }
  return safe;
}

void addText(pugi::xml_node parent, const char* name, std::string_view text) {
  const std::string safe = xmlSafe(text);
  if (safe.find_first_not_of(" \t\n") != std::string::npos) parent.append_child(name).text() = safe.c_str();
}

std::string xmlText(const pugi::xml_document& document) {
  std::ostringstream text;
  text << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
  document.save(text, "  ", pugi::format_indent | pugi::format_no_declaration, pugi::encoding_utf8);
  return std::move(text).str();
}

std::string markupText(std::string_view text) {
  pugi::xml_document document;
  document.text() = xmlSafe(text).c_str();
  std::ostringstream escaped;
  document.print(escaped, "", pugi::format_raw, pugi::encoding_utf8);
  return std::move(escaped).str();
}

}  // namespace clashpoint
