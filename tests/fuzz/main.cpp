// clashpoint-fuzz --TARGET CORPUS_FOLDER [libFuzzer's options]. With no target, it lists them.

#include <fmt/core.h>

#include <fstream>

#include "core/base/error.h"
#include "tests/fuzz/target.h"

namespace {

std::function<void(std::string_view)> chosen;

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  using namespace clashpoint::fuzz;
  const std::vector<std::string> arguments(*argv + 1, *argv + *argc);
  for (const auto targets : {transportTargets, reviewTargets, readerTargets, pairTargets}) {
    for (const Target& target : targets()) {
      if (arguments.empty()) fmt::print("{}\n", target.name);
      if (arguments.size() < 2 || arguments[0] != "--" + target.name) continue;
      chosen = target.run;
      for (std::size_t i = 0; i < target.seeds.size() && std::filesystem::is_directory(arguments[1]); ++i) {
        std::ofstream(fmt::format("{}/seed-{}", arguments[1], i), std::ios::binary) << target.seeds[i];
      }
      return 0;
    }
  }
  if (!arguments.empty()) fmt::print(stderr, "Give --TARGET, then a corpus folder or an input.\n");
  std::exit(arguments.empty() ? 0 : 2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    chosen({reinterpret_cast<const char*>(data), size});
  } catch (const clashpoint::Error&) {
    return 0;
  }
  return 0;
}
