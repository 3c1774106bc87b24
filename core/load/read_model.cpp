#include "core/load/read_model.h"

#include <fmt/format.h>

#include <random>

#include "core/base/utf8_path.h"
#include "core/load/cache.h"
#include "core/load/file_formats.h"
#include "core/load/files.h"
#include "core/load/messages.h"
#include "core/load/process.h"
#include "core/load/programs.h"

namespace clashpoint {
namespace fs = std::filesystem;
namespace {

constexpr std::uint64_t kBytesPerPatience = 50'000'000;

/// The reader makes it if it needs it. We remove it, since the reader may not live to.
struct ScratchFolder {
  ScratchFolder() {
    std::error_code ignored;
    const fs::path temporary = fs::temp_directory_path(ignored);
    std::random_device random;
    path = (temporary.empty() ? userCacheFolder() : temporary) /
           fmt::format("clashpoint-{:08x}{:08x}", random(), random());
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
  }

  fs::path path;
};

fs::path readerProgram(const fs::path& path) {
  const std::string_view name = readerFor(path);
  if (name.empty()) {
    throw Unreadable("is not of a kind that Clashpoint reads. Export it as IFC, STEP, glTF, FBX, OBJ or STL.");
  }
  if (const auto program = findReader(name)) return *program;
  throw Unreadable(
      fmt::format("cannot be read, because clashpoint-read-{} is missing. Install Clashpoint again.", name));
}

/// The programs' stamps stand for their versions. The file's name counts since a part may be named after it.
std::string cacheKey(const fs::path& path, const fs::path& reader) {
  const auto converter = readerFor(path) == "ifc" ? findIfcConvert() : std::nullopt;
  return digest(fmt::format("{}|{}|{}|{}", fileDigest(path), toUtf8(path.filename()), fileStamp(reader),
                            converter ? fileStamp(*converter) : ""));
}

/// Returns the encoded reading.
std::string runReader(const fs::path& reader, const fs::path& path, std::uint64_t size, const LoadOptions& options,
                      const Progress& progress) {
  std::optional<std::string> answer;
  MessageSplitter splitter([&](MessageKind kind, std::string content) {
    if (kind == MessageKind::Refusal) throw Unreadable(content);
    if (kind == MessageKind::Progress) return progress.report({}, std::clamp(content[0] / 100.0, 0.0, 1.0));
    answer = std::move(content);
  });
  const ScratchFolder scratch;
  const Ending ending = run({.program = reader,
                             .arguments = {toUtf8(path), toUtf8(scratch.path), std::to_string(options.threads)},
                             .stream = kMessageStream,
                             .leadsGroup = true,
                             .patience = options.patience * (1 + size / kBytesPerPatience),
                             .onOutput = [&](std::string_view bytes) { splitter.feed(bytes); },
                             .onTick = [&] { progress.throwIfCancelled(); }});
  if (answer) return std::move(*answer);
  throw Unreadable(ending == Ending::Stalled
                       ? "could not be read: the reader made no more progress and was stopped. The file may be "
                         "damaged: export it again, or in another format."
                       : "could not be read: the reader crashed or was ended. The file may be damaged, or too large "
                         "for the memory: export it again, or in another format.");
}

}  // namespace

Reading readModel(const fs::path& path, const LoadOptions& options, const Progress& progress) {
  const std::string stamp = fileStamp(path);
  const auto requireUnchanged = [&] {
    if (fileStamp(path) != stamp) throw Unreadable("changed while it was being read. Open it again once it is saved.");
  };
  const std::uint64_t size = checkedFileSize(path);
  const fs::path reader = readerProgram(path);
  if (size == 0) throw Unreadable("is empty. Export or download it again.");

  const Cache cache;
  const std::string key = options.useCache ? cacheKey(path, reader) : "";
  if (auto cached = options.useCache ? cache.find(key, path.parent_path()) : std::nullopt) return std::move(*cached);

  std::string answer;
  try {
    answer = runReader(reader, path, size, options, progress);
  } catch (const Unreadable&) {
    requireUnchanged();
    throw;
  }
  requireUnchanged();
  Reading reading = decodeReading(answer);
  if (options.useCache && !reading.worthRetrying) cache.store(key, answer);
  return reading;
}

}  // namespace clashpoint
