#include "core/load/process.h"

#include <fmt/format.h>
#include <uv.h>

#include <csignal>
#include <exception>

#include "core/base/utf8_path.h"
#include "core/load/files.h"

namespace clashpoint {
namespace {

constexpr std::chrono::milliseconds kTick{25};

class Child {
 public:
  explicit Child(const Command& command) : command_(command), buffer_(1 << 16, '\0') {
    check(uv_loop_init(&loop_));
    loop_.data = this;
    uv_pipe_init(&loop_, &lifeline_, 0);
    uv_pipe_init(&loop_, &output_, 0);
    uv_timer_init(&loop_, &timer_);
  }

  ~Child() {
    uv_walk(&loop_, [](uv_handle_t* handle, void*) { uv_close(handle, nullptr); }, nullptr);
    uv_run(&loop_, UV_RUN_DEFAULT);
    uv_loop_close(&loop_);
  }

  Ending run() {
    spawn();
    uv_read_start(stream(output_), lendBuffer, onRead);
    uv_timer_start(&timer_, onTick, kTick.count(), kTick.count());
    while (running_ || (listening_ && ending_ == Ending::Succeeded && !thrown_)) uv_run(&loop_, UV_RUN_ONCE);
    if (thrown_) std::rethrow_exception(thrown_);
    return ending_;
  }

 private:
  static uv_stream_t* stream(uv_pipe_t& pipe) { return reinterpret_cast<uv_stream_t*>(&pipe); }
  static Child& owner(const auto* handle) { return *static_cast<Child*>(handle->loop->data); }

  void check(int status) const {
    if (status == 0) return;
    throw Unreadable(
        fmt::format("cannot be read, because {} does not start: {}.", toUtf8(command_.program), uv_strerror(status)));
  }

  void spawn() {
    std::vector<std::string> words = command_.arguments;
    words.insert(words.begin(), toUtf8(command_.program));
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();

    std::vector<uv_stdio_container_t> streams(std::max(3, command_.stream + 1), {UV_IGNORE, {}});
    streams[0] = {static_cast<uv_stdio_flags>(UV_CREATE_PIPE | UV_READABLE_PIPE), {stream(lifeline_)}};
    streams[command_.stream] = {static_cast<uv_stdio_flags>(UV_CREATE_PIPE | UV_WRITABLE_PIPE), {stream(output_)}};

    uv_process_options_t options{};
    options.exit_cb = onExit;
    options.file = pointers[0];
    options.args = pointers.data();
    options.flags = UV_PROCESS_WINDOWS_HIDE | (command_.leadsGroup ? UV_PROCESS_DETACHED : 0);
    options.stdio_count = static_cast<int>(streams.size());
    options.stdio = streams.data();
    check(uv_spawn(&loop_, &process_, &options));
  }

  void kill() {
    if (command_.leadsGroup) uv_kill(-process_.pid, SIGKILL);
    if (running_) uv_process_kill(&process_, SIGKILL);
  }

  /// Exceptions must not unwind through libuv.
  void guarded(const auto& call) {
    if (thrown_) return;
    try {
      call();
    } catch (...) {
      thrown_ = std::current_exception();
      kill();
    }
  }

  static void lendBuffer(uv_handle_t* handle, std::size_t, uv_buf_t* buffer) {
    std::string& bytes = owner(handle).buffer_;
    *buffer = uv_buf_init(bytes.data(), static_cast<unsigned>(bytes.size()));
  }

  static void onRead(uv_stream_t* pipe, ssize_t count, const uv_buf_t* buffer) {
    Child& child = owner(pipe);
    if (count < 0) {
      child.listening_ = false;
      uv_read_stop(pipe);
    } else if (count > 0) {
      child.silence_ = {};
      child.guarded([&] { child.command_.onOutput({buffer->base, static_cast<std::size_t>(count)}); });
    }
  }

  /// Silence is counted in ticks, not by the clock, so that a computer that has slept does not find its child hung.
  static void onTick(uv_timer_t* timer) {
    Child& child = owner(timer);
    child.guarded(child.command_.onTick);
    child.silence_ += kTick;
    if (child.silence_ > child.command_.patience && child.ending_ == Ending::Succeeded) {
      child.ending_ = Ending::Stalled;
      child.kill();
    }
  }

  static void onExit(uv_process_t* process, std::int64_t status, int signal) {
    Child& child = owner(process);
    child.running_ = false;
    if (child.ending_ == Ending::Stalled || (status == 0 && signal == 0)) return;
    child.ending_ = signal != 0 ? Ending::Crashed : Ending::Failed;
    child.kill();
  }

  const Command& command_;
  std::string buffer_;
  uv_loop_t loop_{};
  uv_process_t process_{};
  uv_pipe_t lifeline_{};
  uv_pipe_t output_{};
  uv_timer_t timer_{};
  bool running_ = true;
  bool listening_ = true;
  std::chrono::milliseconds silence_{};
  Ending ending_ = Ending::Succeeded;
  std::exception_ptr thrown_;
};

}  // namespace

Ending run(const Command& command) { return Child(command).run(); }

}  // namespace clashpoint
