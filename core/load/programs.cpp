#include "core/load/programs.h"

#include <uv.h>

#include <sstream>
#include <vector>

#include "core/base/utf8_path.h"
#include "core/load/files.h"

namespace clashpoint {
namespace fs = std::filesystem;
namespace {

#ifdef _WIN32
constexpr std::string_view kProgramSuffix = ".exe";
constexpr char kPathSeparator = ';';
constexpr std::string_view kCacheInHome = "AppData/Local";
#else
constexpr std::string_view kProgramSuffix;
constexpr char kPathSeparator = ':';
constexpr std::string_view kCacheInHome = ".cache";
#endif

fs::path askForPath(int (*ask)(char*, std::size_t*)) {
  std::string text(1 << 15, '\0');
  std::size_t size = text.size();
  return ask(text.data(), &size) == 0 ? pathFromUtf8(text.substr(0, size)) : fs::path();
}

std::vector<fs::path> ownFolders() {
  const fs::path folder = askForPath(uv_exepath).parent_path();
  return {folder, folder.parent_path() / "libexec/clashpoint"};
}

std::optional<fs::path> existing(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored) ? std::optional(path) : std::nullopt;
}

std::optional<fs::path> findIn(const std::vector<fs::path>& folders, std::string name) {
  name += kProgramSuffix;
  for (const fs::path& folder : folders) {
    // A relative entry would run whatever lies in a downloaded folder.
    if (folder.is_absolute() && existing(folder / name)) return folder / name;
  }
  return std::nullopt;
}

}  // namespace

std::optional<fs::path> findReader(std::string_view name) {
  const auto chosen = environmentVariable("CLASHPOINT_READERS");
  return findIn(chosen ? std::vector{fs::absolute(pathFromUtf8(*chosen))} : ownFolders(),
                "clashpoint-read-" + std::string(name));
}

std::optional<fs::path> findIfcConvert() {
  if (const auto chosen = environmentVariable("CLASHPOINT_IFCCONVERT")) {
    return existing(fs::absolute(pathFromUtf8(*chosen)));
  }
  std::vector<fs::path> folders = ownFolders();
  folders.push_back(userCacheFolder() / "ifcopenshell/bin");
  std::istringstream path(environmentVariable("PATH").value_or(""));
  for (std::string folder; std::getline(path, folder, kPathSeparator);) folders.push_back(pathFromUtf8(folder));
  return findIn(folders, "IfcConvert");
}

fs::path userCacheFolder() {
  const auto chosen = environmentVariable("XDG_CACHE_HOME");
  return (chosen ? pathFromUtf8(*chosen) : askForPath(uv_os_homedir) / kCacheInHome) / "clashpoint";
}

}  // namespace clashpoint
