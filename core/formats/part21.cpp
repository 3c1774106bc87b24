#include "core/formats/part21.h"

#include <fmt/format.h>

#include "core/formats/text.h"

namespace clashpoint {

std::string_view wholePart21(std::string_view text, std::string_view formatName) {
  constexpr std::string_view kEnd = "end-iso-10303-21";
  // There may be comments before the first line, and a signature after the last.
  constexpr std::size_t kMargin = 1 << 16;
  text = withoutBom(text);
  const std::size_t begin = lowerCase(text.substr(0, kMargin)).find("iso-10303-21");
  if (begin == std::string::npos) {
    throw Unreadable(fmt::format("is not {} text: it does not begin with ISO-10303-21.", formatName));
  }
  const std::size_t tail = text.size() - std::min(text.size(), kMargin);
  const std::size_t end = lowerCase(text.substr(tail)).rfind(kEnd);
  if (end == std::string::npos) {
    refuseIncomplete(
        fmt::format("ends at line {}, before END-ISO-10303-21", withCommas(std::ranges::count(text, '\n') + 1)));
  }
  return text.substr(begin, tail + end + kEnd.size() + 1 - begin);
}

}  // namespace clashpoint
