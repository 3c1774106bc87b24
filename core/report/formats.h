#pragma once

#include "core/report/report.h"

namespace clashpoint {

// One source file each. Those with pictures start their file after drawing them, so that a program that is stopped
// meanwhile leaves no temporary behind.

void writeJson(const Report& report, const std::filesystem::path& path, const Progress& progress);
void writeCsv(const Report& report, const std::filesystem::path& path, const Progress& progress);
void writeXlsx(const Report& report, const std::filesystem::path& path, const Progress& progress);
void writeHtml(const Report& report, const std::filesystem::path& path, const Progress& progress);
void writeBcf(const Report& report, const std::filesystem::path& path, const Progress& progress);

}  // namespace clashpoint
