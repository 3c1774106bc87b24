#include "core/review/project_file.h"

#include <fstream>

#include "core/base/atomic_file.h"
#include "core/load/files.h"
#include "core/review/named_file.h"

namespace clashpoint {
namespace {

namespace fs = std::filesystem;

fs::path withLinksFollowed(const fs::path& path) {
  std::error_code error;
  const fs::path whole = fs::absolute(path);
  const fs::path real = fs::weakly_canonical(whole, error);
  return error ? whole : real;
}

/// Spares reading the whole of a large project on each save.
bool startsAsThisVersionWrites(const fs::path& path) {
  const std::string own = projectText({}, {});
  const std::string head = own.substr(0, own.find("\"units\""));
  std::string start(head.size(), ' ');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return start == head;
}

void refuseIfNewer(const fs::path& path) {
  if (std::error_code ignored; !fs::is_regular_file(path, ignored) || startsAsThisVersionWrites(path)) return;
  try {
    loadProject(path);
  } catch (const NewerProject&) {
    throw;
  } catch (const Error&) {
    return;  // A damaged file may be replaced.
  }
}

}  // namespace

bool isProjectFile(const fs::path& path) { return extensionOf(path) == ".clashpoint"; }

Project loadProject(const fs::path& path) { return parseProject(readNamedFile(path), withLinksFollowed(path)); }

void saveProject(const Project& project, const fs::path& path) {
  refuseIfNewer(path);
  // Paths are read from the file's real folder. A model that was reached through the same link as the project is
  // written as its neighbour, while any other link, such as one to the latest export, stays a link.
  const fs::path real = withLinksFollowed(path);
  const fs::path namedFolder = fs::absolute(path).lexically_normal().parent_path();
  Project saved = project;
  for (ProjectModel& model : saved.models) {
    const fs::path neighbour = (real.parent_path() / model.path.lexically_relative(namedFolder)).lexically_normal();
    if (withLinksFollowed(neighbour) == withLinksFollowed(model.path)) model.path = neighbour;
  }
  writeAtomically(path, projectText(saved, real));
}

}  // namespace clashpoint
