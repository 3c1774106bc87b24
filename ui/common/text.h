#pragma once

#include <QString>
#include <filesystem>
#include <string_view>

namespace clashpoint {

inline QString qt(std::string_view utf8) { return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size())); }
inline QString pathText(const std::filesystem::path& path) { return QString::fromStdU16String(path.u16string()); }
inline std::filesystem::path toPath(const QString& text) { return text.toStdU16String(); }

}  // namespace clashpoint
