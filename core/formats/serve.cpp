#include <fmt/format.h>
#include <uv.h>

#include <csignal>
#include <mutex>
#include <thread>

#include "core/base/utf8_path.h"
#include "core/formats/readers.h"
#include "core/formats/text.h"
#include "core/load/messages.h"

namespace clashpoint {
namespace {

using namespace std::chrono_literals;

void send(MessageKind kind, std::string_view content) {
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  const std::string header = messageHeader(kind, content.size());
  for (std::string_view rest : {std::string_view(header), content}) {
    while (!rest.empty()) {
      const uv_buf_t piece = uv_buf_init(const_cast<char*>(rest.data()),
                                         static_cast<unsigned>(std::min<std::size_t>(rest.size(), 1 << 24)));
      uv_fs_t request;
      const int written = uv_fs_write(nullptr, &request, kMessageStream, &piece, 1, -1, nullptr);
      uv_fs_req_cleanup(&request);
      if (written <= 0) return;
      rest.remove_prefix(written);
    }
  }
}

void sendProgress(double done) {
  thread_local std::chrono::steady_clock::time_point last;
  const auto now = std::chrono::steady_clock::now();
  if (now - last < 40ms) return;
  last = now;
  send(MessageKind::Progress, std::string(1, static_cast<char>(100 * std::clamp(done, 0.0, 1.0))));
}

/// Once the parent is gone, nobody else is left to end this process and those that it has started.
void endWithParent(const std::filesystem::path& scratch) {
  char byte = 0;
  const uv_buf_t buffer = uv_buf_init(&byte, 1);
  uv_fs_t request;
  while (uv_fs_read(nullptr, &request, 0, &buffer, 1, -1, nullptr) > 0) uv_fs_req_cleanup(&request);
  std::error_code ignored;
  std::filesystem::remove_all(scratch, ignored);
  uv_kill(-uv_os_getpid(), SIGKILL);
  std::_Exit(1);
}

/// A damaged count can make a library ask for everything. Stopping first spares the window from being the one killed.
void guardMemory() {
  const std::uint64_t cap = uv_get_constrained_memory();
  const std::uint64_t total = cap == 0 ? uv_get_total_memory() : std::min(cap, uv_get_total_memory());
  for (std::size_t used = 0; uv_resident_set_memory(&used) != 0 || used < total / 4 * 3;) {
    std::this_thread::sleep_for(100ms);
  }
  send(MessageKind::Refusal, kOutOfMemory);
  std::_Exit(0);
}

}  // namespace

int serve(int argc, char** argv, Reading (*read)(Input&)) {
  if (argc != 4) {
    fmt::print(stderr, "Clashpoint runs this program to read models. Use clashpoint-cli info instead.\n");
    return 2;
  }
  uv_disable_stdio_inheritance();
#ifdef SIGPIPE
  std::signal(SIGPIPE, SIG_IGN);
#endif
  Input input(pathFromUtf8(argv[1]));
  input.scratch = pathFromUtf8(argv[2]);
  input.threads = std::max(1U, toNumber<unsigned>(argv[3]).value_or(1));
  input.progress = sendProgress;
  try {
    std::thread(endWithParent, input.scratch).detach();
    std::thread(guardMemory).detach();
    Reading reading = read(input);
    reading.sideFiles = input.sideFiles();
    send(MessageKind::Reading, encode(reading));
    std::_Exit(0);  // freeing a large model piece by piece would only keep the parent waiting
  } catch (const Unreadable& error) {
    send(MessageKind::Refusal, printable(error.what()));
  } catch (const std::bad_alloc&) {
    send(MessageKind::Refusal, kOutOfMemory);
  } catch (const std::exception& error) {
    send(MessageKind::Refusal, printable(fmt::format("could not be read: {}", error.what())));
  }
  std::_Exit(0);
}

}  // namespace clashpoint
