#include "core/load/load.h"

#include <fmt/format.h>

#include <atomic>
#include <mutex>
#include <numeric>
#include <thread>

#include "core/base/utf8_path.h"
#include "core/load/apply_options.h"
#include "core/load/files.h"
#include "core/load/read_model.h"

namespace clashpoint {
namespace fs = std::filesystem;
namespace {

/// Merges the files' progress into one share, weighted by their sizes.
class SharedProgress {
 public:
  SharedProgress(std::span<const ModelFile> files, const Progress& whole) : whole_(whole), done_(files.size()) {
    for (const ModelFile& file : files) {
      std::error_code error;
      const std::uint64_t size = fs::file_size(file.path, error);
      weights_.push_back(error ? 1 : 1 + static_cast<double>(size));
    }
  }

  Progress of(std::size_t file, const std::string& name) {
    const auto listener = [this, file, stage = "Reading " + name](std::string_view, double done) {
      const std::scoped_lock lock(mutex_);
      done_[file] = std::max(done_[file], done);
      whole_.report(stage, std::inner_product(done_.begin(), done_.end(), weights_.begin(), 0.0) /
                               std::accumulate(weights_.begin(), weights_.end(), 0.0));
    };
    return {listener, whole_.stop};
  }

 private:
  const Progress& whole_;
  std::vector<double> weights_;
  std::vector<double> done_;
  std::mutex mutex_;
};

LoadResult loadOne(const ModelFile& file, const std::string& name, const LoadOptions& options,
                   const Progress& progress) {
  const auto failure = [&](std::string_view cause) {
    return LoadResult{.error = fmt::format("{} {}", printable(toUtf8(file.path)), cause)};
  };
  try {
    const fs::path path = fs::absolute(file.path);
    Reading reading = readModel(path, options, progress);
    for (const SideFile& side : reading.sideFiles) {
      reading.model.sideFiles.push_back((path.parent_path() / pathFromUtf8(side.path)).lexically_normal());
    }
    reading.model.name = name;
    reading.model.path = path;
    ModelOptions chosen = file.options;
    if (!chosen.unit && reading.model.assumedUnit) chosen.unit = options.unit;
    return {std::make_shared<const Model>(applyOptions(std::move(reading), chosen))};
  } catch (const Unreadable& error) {
    return failure(error.what());
  } catch (const fs::filesystem_error& error) {
    return failure(fmt::format("cannot be opened: {}.", error.code().message()));
  } catch (const std::bad_alloc&) {
    return failure(kOutOfMemory);
  }
}

}  // namespace

std::vector<LoadResult> loadModels(std::span<const ModelFile> files, const LoadOptions& options,
                                   const Progress& progress, const LoadListener& listener) {
  LoadOptions resolved = options;
  if (resolved.threads == 0) resolved.threads = std::max(1U, std::thread::hardware_concurrency());
  const std::vector<std::string> names = modelNames(files, options.takenNames);
  SharedProgress shared(files, progress);
  std::vector<LoadResult> results(files.size());
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::exception_ptr thrown;

  const auto work = [&] {
    try {
      for (std::size_t i = next++; i < files.size(); i = next++) {
        const Progress own = shared.of(i, names[i]);
        own.report({}, 0);
        results[i] = loadOne(files[i], names[i], resolved, own);
        own.report({}, 1);
        const std::scoped_lock lock(mutex);
        if (listener) listener(i, results[i]);
      }
    } catch (...) {
      const std::scoped_lock lock(mutex);
      thrown = std::current_exception();
      next = files.size();
    }
  };
  {
    // One more than there are processors, so that slow files do not keep all the quick ones waiting.
    const std::size_t atOnce = std::min<std::size_t>(files.size(), resolved.threads + (resolved.threads > 1 ? 1 : 0));
    std::vector<std::jthread> helpers;
    while (helpers.size() + 1 < atOnce) helpers.emplace_back(work);
    work();
  }
  if (thrown) std::rethrow_exception(thrown);
  return results;
}

std::shared_ptr<const Model> loadModel(const ModelFile& file, const LoadOptions& options, const Progress& progress) {
  const LoadResult result = loadModels({&file, 1}, options, progress).front();
  if (!result.model) throw Error(result.error);
  return result.model;
}

}  // namespace clashpoint
