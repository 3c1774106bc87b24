#include "core/base/text.h"

#include <fmt/format.h>
#include <utf8.h>

namespace clashpoint {

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = lowerCase(letter);
  return lower;
}

std::string printable(std::string text) {
  if (utf8::is_valid(text)) return text;
  // The space stops a lead byte at the very end from being taken for a lack of room.
  text = utf8::replace_invalid(text + ' ');
  text.pop_back();
  return text;
}

std::string withCommas(std::uint64_t number) { return fmt::to_string(fmt::group_digits(number)); }

}  // namespace clashpoint
