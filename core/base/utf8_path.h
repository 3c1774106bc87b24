#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace clashpoint {

// Every std::string in the project holds UTF-8; a path's own narrow form does not on Windows.

inline std::string toUtf8(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

inline std::filesystem::path pathFromUtf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

}  // namespace clashpoint
