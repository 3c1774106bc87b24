#include "core/review/selector.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/base/error.h"
#include "core/base/text.h"

namespace clashpoint {
namespace {

constexpr std::array<std::string_view, 7> kFields{"model", "subtree", "class", "storey", "system", "name", "property"};
constexpr std::string_view kSpaces = " \t\r\n";
constexpr std::string_view kEndsOfWord = " \t\r\n\",=!";

class SelectorParser {
 public:
  explicit SelectorParser(std::string_view text) : text_(text), rest_(text) {}

  Selector parse() {
    Selector selector;
    if (!takeWord("all")) {
      selector.conditions.push_back(condition());
      selector.any = nextWord() == "or";
      while (takeWord(selector.any ? "or" : "and")) selector.conditions.push_back(condition());
      if (nextWord() == "and" || nextWord() == "or") fail("the same word as before: \"and\" and \"or\" do not mix");
    }
    skipSpaces();
    if (!rest_.empty()) fail("\"and\", \"or\" or the end. Put a value that has spaces in double quotes");
    return selector;
  }

 private:
  Condition condition() {
    const auto* field = std::ranges::find(kFields, nextWord());
    if (field == kFields.end()) fail(fmt::format("one of {}", fmt::join(kFields, ", ")));
    takeWord(*field);
    Condition parsed{.field = static_cast<Condition::Field>(field - kFields.begin())};
    if (parsed.field == Condition::Field::Property) parsed.property = value();
    parsed.negated = take("!=");
    if (!parsed.negated && !take("=")) fail("= or !=");
    do {
      parsed.patterns.push_back(value());
    } while (take(","));
    return parsed;
  }

  std::string value() {
    if (!take("\"")) {
      const std::string_view word = rest_.substr(0, rest_.find_first_of(kEndsOfWord));
      if (word.empty()) fail("a value");
      rest_.remove_prefix(word.size());
      return std::string(word);
    }
    for (std::string quoted;; quoted += '"') {
      const std::size_t quote = rest_.find('"');
      if (quote == std::string_view::npos) fail("a closing quote");
      quoted += rest_.substr(0, quote);
      rest_.remove_prefix(quote + 1);
      if (!rest_.starts_with('"')) return quoted;
      rest_.remove_prefix(1);
    }
  }

  void skipSpaces() { rest_.remove_prefix(std::min(rest_.find_first_not_of(kSpaces), rest_.size())); }

  std::string nextWord() {
    skipSpaces();
    return lowerCase(rest_.substr(0, rest_.find_first_of(kEndsOfWord)));
  }

  bool takeWord(std::string_view word) {
    if (nextWord() != word) return false;
    rest_.remove_prefix(word.size());
    return true;
  }

  bool take(std::string_view sign) {
    skipSpaces();
    if (!rest_.starts_with(sign)) return false;
    rest_.remove_prefix(sign.size());
    return true;
  }

  [[noreturn]] void fail(std::string_view expected) const {
    throw Error(fmt::format("The set '{}' cannot be read at {}: expected {}.", text_,
                            rest_.empty() ? "its end" : fmt::format("'{}'", rest_), expected));
  }

  std::string_view text_;
  std::string_view rest_;
};

std::string valueText(std::string_view value) {
  if (!value.empty() && value.find_first_of(kEndsOfWord) == std::string_view::npos) return std::string(value);
  std::string quoted = "\"";
  for (const char letter : value) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

std::string conditionText(const Condition& condition) {
  std::string text(kFields.at(static_cast<std::size_t>(condition.field)));
  if (condition.field == Condition::Field::Property) text += ' ' + valueText(condition.property);
  std::vector<std::string> values;
  std::ranges::transform(condition.patterns, std::back_inserter(values), valueText);
  if (values.empty()) values.push_back(valueText(""));
  return fmt::format("{} {} {}", text, condition.negated ? "!=" : "=", fmt::join(values, ", "));
}

std::size_t afterCharacter(std::string_view text, std::size_t at) {
  do {
    ++at;
  } while (at < text.size() && (text[at] & 0xC0) == 0x80);
  return at;
}

}  // namespace

Selector parseSelector(std::string_view text) { return SelectorParser(text).parse(); }

std::string toText(const Selector& selector) {
  if (selector.conditions.empty()) return "all";
  std::vector<std::string> conditions;
  std::ranges::transform(selector.conditions, std::back_inserter(conditions), conditionText);
  return fmt::format("{}", fmt::join(conditions, selector.any ? " or " : " and "));
}

std::string literalPattern(std::string_view text) {
  std::string pattern;
  for (const char letter : text) {
    if (letter == '*' || letter == '?' || letter == '\\') pattern += '\\';
    pattern += letter;
  }
  return pattern;
}

bool matchesPattern(std::string_view pattern, std::string_view text) {
  // Only the latest star ever needs to take more, so the time is at most the product of the lengths.
  std::size_t afterStar = std::string_view::npos;
  std::size_t starEnd = 0;
  std::size_t p = 0;
  for (std::size_t t = 0; t < text.size();) {
    const std::string_view next = pattern.substr(p);
    const std::size_t escape = next.size() > 1 && next[0] == '\\' ? 1 : 0;
    if (next.starts_with('*')) {
      afterStar = ++p;
      starEnd = t;
    } else if (next.starts_with('?')) {
      ++p;
      t = afterCharacter(text, t);
    } else if (!next.empty() && lowerCase(next[escape]) == lowerCase(text[t])) {
      p += 1 + escape;
      ++t;
    } else if (afterStar != std::string_view::npos) {
      p = afterStar;
      t = starEnd = afterCharacter(text, starEnd);
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*', p) == std::string_view::npos;
}

}  // namespace clashpoint
