#include "core/formats/input.h"

#include <fmt/format.h>

#include "core/base/utf8_path.h"

namespace clashpoint {
namespace fs = std::filesystem;
namespace {

/// The path from `folder` that exists and differs from `wanted` in letter case at most; else `wanted`.
fs::path matchCase(const fs::path& folder, const fs::path& wanted) {
  std::error_code error;
  fs::path found;
  for (const fs::path& step : wanted) {
    fs::path match = step;
    if (!fs::exists(folder / found / step, error)) {
      for (fs::directory_iterator entry(folder / found, error), end; entry != end; entry.increment(error)) {
        if (lowerCase(toUtf8(entry->path().filename())) == lowerCase(toUtf8(step))) match = entry->path().filename();
      }
    }
    found /= match;
  }
  return found;
}

}  // namespace

std::string Input::stem() const { return toUtf8(path_.stem()); }

std::optional<std::string> Input::sideFile(std::string_view name) {
  std::string text(name);
  std::ranges::replace(text, '\\', '/');
  // On Windows, two leading slashes name another computer.
  if (text.empty() || text.find("://") != std::string::npos || text.starts_with("//")) return std::nullopt;

  const fs::path relative = matchCase(path_.parent_path(), pathFromUtf8(text));
  std::optional<std::string> content;
  try {
    content = readFile(path_.parent_path() / relative);
  } catch (const Unreadable&) {
    content.reset();
  }
  if (std::ranges::count(sideFiles_, toUtf8(relative), &SideFile::path) == 0) {
    sideFiles_.push_back({toUtf8(relative), content ? digest(*content) : ""});
  }
  return content;
}

}  // namespace clashpoint
