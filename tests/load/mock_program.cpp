// Stands in for a reader, doing what the model file says, or for an IfcConvert that crashes on the number 666.

#include <uv.h>

#include <csignal>
#include <fstream>
#include <thread>

#include "core/base/utf8_path.h"
#include "core/formats/model_builder.h"
#include "core/formats/readers.h"
#include "core/load/process.h"

using namespace clashpoint;
using namespace std::chrono_literals;

namespace {

int convert(const std::string& real, std::vector<std::string> arguments) {
  const std::string& job = arguments[arguments.size() - 2];
  if (job.ends_with(".ifc") && readFile(pathFromUtf8(job)).find("666.") != std::string::npos)
    uv_kill(uv_os_getpid(), SIGKILL);
  const Ending ending = run({.program = pathFromUtf8(real),
                             .arguments = std::move(arguments),
                             .patience = 10min,
                             .onOutput = [](std::string_view) {},
                             .onTick = [] {}});
  return ending == Ending::Succeeded ? 0 : 1;
}

Reading misbehave(Input& input) {
  const std::string order = input.bytes();
  std::filesystem::create_directories(input.scratch);
  if (order == "die") uv_kill(uv_os_getpid(), SIGKILL);
  if (order == "hang") std::this_thread::sleep_for(10min);
  if (order == "exhaust") throw std::bad_alloc();
  if (order == "replace") std::ofstream(input.path()) << "another model";
  for (int step = 0; order == "dawdle" && step < 12'000; ++step) {
    input.progress(0.5);
    std::this_thread::sleep_for(50ms);
  }
  ModelBuilder builder({});
  builder.addPart("Mock", {{Vec3(0), Vec3(1)}, {}, {{0, 1}}});
  Reading reading = builder.finish();
  if (order == "lie") reading.model.parts[0].mesh = 7;
  return reading;
}

}  // namespace

int main(int argc, char** argv) {
  if (const auto real = environmentVariable("REAL_IFCCONVERT")) return convert(*real, {argv + 1, argv + argc});
  return serve(argc, argv, misbehave);
}
