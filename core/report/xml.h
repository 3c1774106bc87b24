#pragma once

#include <pugixml.hpp>

#include <string>
#include <string_view>

namespace clashpoint {

/// With a space for each character that XML cannot hold.
std::string xmlSafe(std::string_view text);

/// Adds an element that holds the text, unless that is blank.
void addText(pugi::xml_node parent, const char* name, std::string_view text);

/// With a declaration, in UTF-8.
std::string xmlText(const pugi::xml_document& document);

/// Escaped, to stand between the tags of XML or HTML.
std::string markupText(std::string_view text);

}  // namespace clashpoint
