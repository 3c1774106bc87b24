#pragma once

#include <chrono>
#include <memory>
#include <span>

#include "core/base/progress.h"
#include "core/load/model_options.h"

namespace clashpoint {

struct ModelFile {
  std::filesystem::path path;
  ModelOptions options;
  /// Becomes Model::name. If empty, modelNames() chooses it.
  std::string name;
};

struct LoadOptions {
  bool useCache = true;
  /// How many processors the readers may keep busy between them; 0 for all.
  unsigned threads = 0;
  /// For files that state no unit and were given none. Without it: millimetres for STL, else metres.
  std::optional<Unit> unit;
  /// The names of the models that are open already.
  std::vector<std::string> takenNames;
  /// A reader is taken to hang once it has made no progress for this long, and as long again for each 50 MB of file.
  std::chrono::milliseconds patience = std::chrono::minutes(1);
};

/// A model, or else the message that says why there is none.
struct LoadResult {
  std::shared_ptr<const Model> model;
  std::string error;
};

/// Gets a file's place in the list and what came of it. Called from the loading threads, one call at a time.
using LoadListener = std::function<void(std::size_t file, const LoadResult& result)>;

/// Reads the files, several at once, in child processes, and returns one result for each, in their order.
/// A file that fails does not stop the others. Throws only Cancelled, after the readers have ended.
std::vector<LoadResult> loadModels(std::span<const ModelFile> files, const LoadOptions& options = {},
                                   const Progress& progress = {}, const LoadListener& listener = {});

/// Throws Error or Cancelled.
std::shared_ptr<const Model> loadModel(const ModelFile& file, const LoadOptions& options = {},
                                       const Progress& progress = {});

/// A different name for each file, none of them taken: the name that it has been given, else "ducts.ifc",
/// else "level 2/ducts.ifc" where two files share a name, else "ducts.ifc (2)".
std::vector<std::string> modelNames(std::span<const ModelFile> files, std::span<const std::string> taken = {});

struct FileFormat {
  std::string_view name;
  /// In lower case, with the dot.
  std::vector<std::string_view> extensions;
  /// Which reader program takes it.
  std::string_view reader;
};

/// The main formats first.
std::span<const FileFormat> fileFormats();

/// Goes by the extension, in any letter case.
bool isModelFile(const std::filesystem::path& path);

}  // namespace clashpoint
