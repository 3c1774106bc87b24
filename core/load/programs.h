#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace clashpoint {

/// "mesh" finds clashpoint-read-mesh: in $CLASHPOINT_READERS if that is set, else beside the running program or in
/// ../libexec/clashpoint.
std::optional<std::filesystem::path> findReader(std::string_view name);

/// $CLASHPOINT_IFCCONVERT if that is set, else beside the readers, where ./dev installs it, or on the PATH.
std::optional<std::filesystem::path> findIfcConvert();

/// $XDG_CACHE_HOME/clashpoint, or the system's counterpart.
std::filesystem::path userCacheFolder();

}  // namespace clashpoint
