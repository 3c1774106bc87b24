#pragma once

#include <charconv>
#include <optional>
#include <string_view>

#include "core/base/text.h"
#include "core/formats/input.h"

namespace clashpoint {

/// Drops a byte order mark. Refuses UTF-16, which none of the formats allows.
std::string_view withoutBom(std::string_view text);

/// Cuts the first word off the text; empty if there is none.
std::string_view takeWord(std::string_view& text);

/// Whether it is the same as the lower-case `keyword`, in any letter case.
bool isKeyword(std::string_view word, std::string_view keyword);

/// The whole word as a number, in any locale.
template <class Number>
std::optional<Number> toNumber(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  Number number{};
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  return error == std::errc() && end == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

/// Hands out the lines of a text, however they end, and reports progress as it goes.
class Lines {
 public:
  Lines(std::string_view text, const Input& input) : input_(input), rest_(withoutBom(text)), size_(text.size()) {}

  /// Without the spaces around it.
  std::optional<std::string_view> next();
  std::string_view rest() const { return rest_; }
  std::size_t lineNumber() const { return number_; }

  /// The word as a number, or else a refusal that names the line.
  template <class Number>
  Number number(std::string_view word) const {
    if (const auto value = toNumber<Number>(word)) return *value;
    refuseNumber(word);
  }

  Vec3 takePoint(std::string_view& line) const;

  /// As incomplete if this is the last line, else as damaged: "has no vertex".
  [[noreturn]] void refuse(std::string_view fault) const;

 private:
  [[noreturn]] void refuseNumber(std::string_view word) const;

  const Input& input_;
  std::string_view rest_;
  std::size_t size_;
  std::size_t number_ = 0;
};

}  // namespace clashpoint
