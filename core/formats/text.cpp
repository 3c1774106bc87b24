#include "core/formats/text.h"

#include <fmt/format.h>

namespace clashpoint {

std::string_view withoutBom(std::string_view text) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw Unreadable("is saved as UTF-16 text. Save it as UTF-8.");
  }
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

std::string_view takeWord(std::string_view& text) {
  const auto begin = std::ranges::find_if_not(text, isSpace);
  const auto end = std::find_if(begin, text.end(), isSpace);
  text = {end, text.end()};
  return {begin, end};
}

bool isKeyword(std::string_view word, std::string_view keyword) {
  return word.size() == keyword.size() && (word == keyword || lowerCase(word) == keyword);
}

std::optional<std::string_view> Lines::next() {
  if (rest_.empty()) return std::nullopt;
  const auto end = std::ranges::find_if(rest_, [](char letter) { return letter == '\n' || letter == '\r'; });
  const std::string_view line(rest_.begin(), end);
  rest_.remove_prefix(line.size());
  if (!rest_.empty()) rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
  if (++number_ % 65536 == 0) input_.progress(1 - static_cast<double>(rest_.size()) / static_cast<double>(size_));
  return trimmed(line);
}

Vec3 Lines::takePoint(std::string_view& line) const {
  Vec3 point{};
  for (int axis = 0; axis < 3; ++axis) point[axis] = number<double>(takeWord(line));
  return point;
}

void Lines::refuse(std::string_view fault) const {
  if (trimmed(rest_).empty()) refuseIncomplete(fmt::format("ends at line {}, which {}", withCommas(number_), fault));
  refuseDamaged(fmt::format("line {} {}", withCommas(number_), fault));
}

void Lines::refuseNumber(std::string_view word) const {
  if (word.empty()) refuse("lacks a number");
  if (word.find(',') != std::string_view::npos) {
    throw Unreadable(fmt::format("has a comma in \"{}\" at line {}. Export it with decimal points.", word.substr(0, 40),
                                 withCommas(number_)));
  }
  refuse(fmt::format("has \"{}\" in place of a number", word.substr(0, 40)));
}

}  // namespace clashpoint
