#include <fmt/format.h>

#include <set>

#include "core/base/utf8_path.h"
#include "core/load/files.h"
#include "core/load/load.h"

namespace clashpoint {

std::vector<std::string> modelNames(std::span<const ModelFile> files, std::span<const std::string> taken) {
  const auto plainName = [](const ModelFile& file) {
    return file.name.empty() ? printable(toUtf8(file.path.filename())) : file.name;
  };
  std::set<std::string> used(taken.begin(), taken.end());
  std::multiset<std::string> wanted(taken.begin(), taken.end());
  for (const ModelFile& file : files) wanted.insert(plainName(file));

  std::vector<std::string> names(files.size());
  // Given names go first, since saved work refers to them.
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (!files[i].name.empty() && used.insert(files[i].name).second) names[i] = files[i].name;
  }
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (!names[i].empty()) continue;
    const std::string plain = plainName(files[i]);
    std::error_code ignored;
    const auto folder = std::filesystem::absolute(files[i].path, ignored).lexically_normal().parent_path().filename();
    names[i] = wanted.count(plain) > 1 && !folder.empty() ? printable(toUtf8(folder)) + "/" + plain : plain;
    for (int number = 2; !used.insert(names[i]).second; ++number) names[i] = fmt::format("{} ({})", plain, number);
  }
  return names;
}

}  // namespace clashpoint
