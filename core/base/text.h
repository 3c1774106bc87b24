#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace clashpoint {

/// Control characters count, since old programs end a file with NUL or Ctrl-Z.
inline constexpr auto isSpace = [](char letter) { return static_cast<unsigned char>(letter) <= ' '; };

constexpr std::string_view trimmed(std::string_view text) {
  while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
  while (!text.empty() && isSpace(text.back())) text.remove_suffix(1);
  return text;
}

/// Changes ASCII letters only, whatever the locale.
constexpr char lowerCase(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}
std::string lowerCase(std::string_view text);

/// Replaces the bytes that are not UTF-8.
std::string printable(std::string text);

/// "48,211".
std::string withCommas(std::uint64_t number);

}  // namespace clashpoint
