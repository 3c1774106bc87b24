#pragma once

#include <string>

#include "core/base/atomic_file.h"
#include "core/base/progress.h"
#include "core/review/json_writer.h"

namespace clashpoint {

/// Writes `count` entries in order. Their text is made on all threads, and only a few thousand are held at a time.
void writeInOrder(AtomicFile& file, std::size_t count, const std::function<void(std::size_t, std::string&)>& append,
                  const Progress& progress);

using JsonEntryWriter = std::function<void(JsonWriter&, std::size_t)>;

/// As writeInOrder(), for what stands between the brackets of a long JSON list: one entry a line.
void writeJsonEntries(AtomicFile& file, std::size_t count, const JsonEntryWriter& writeEntry, const Progress& progress);

}  // namespace clashpoint
