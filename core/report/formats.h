#pragma once

#include "core/base/atomic_file.h"
#include "core/report/report.h"

namespace clashpoint {

// One source file each. writeReport() commits the file.

void writeJson(const Report& report, AtomicFile& file, const Progress& progress);
void writeCsv(const Report& report, AtomicFile& file, const Progress& progress);
void writeXlsx(const Report& report, AtomicFile& file, const Progress& progress);
void writeHtml(const Report& report, AtomicFile& file, const Progress& progress);
void writeBcf(const Report& report, AtomicFile& file, const Progress& progress);

}  // namespace clashpoint
