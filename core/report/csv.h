#pragma once

#include "core/report/table.h"

namespace clashpoint {

/// Without it, Excel reads the file in the machine's old code page.
inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// Appends a record as RFC 4180 has it. Text that a spreadsheet would run as a formula gets an apostrophe in front.
void appendCsvLine(std::string& out, const Cells& cells);

}  // namespace clashpoint
