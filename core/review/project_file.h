#pragma once

#include "core/base/error.h"
#include "core/review/project.h"

namespace clashpoint {

/// The file is from a later release, so it is neither read nor replaced.
class NewerProject : public Error {
 public:
  using Error::Error;
};

/// Whether the name ends in .clashpoint, in any case.
bool isProjectFile(const std::filesystem::path& path);

/// Reads no model. Throws Error, also for a file from a newer version.
Project loadProject(const std::filesystem::path& path);

/// Leaves the old file or the new one, whole, and refuses to replace a file from a newer version. Throws Error.
/// An autosave or recovery copy is saved in the same way, to any folder.
void saveProject(const Project& project, const std::filesystem::path& path);

/// The text of a project file that lies at `path`, which the models' paths are relative to. Neither touches the disk.
Project parseProject(std::string_view text, const std::filesystem::path& path);
std::string projectText(const Project& project, const std::filesystem::path& path);

}  // namespace clashpoint
