#pragma once

#include <filesystem>
#include <string_view>

namespace clashpoint {

/// The name of the reader for this file's extension; empty if there is none.
std::string_view readerFor(const std::filesystem::path& path);

}  // namespace clashpoint
