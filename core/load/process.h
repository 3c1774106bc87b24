#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace clashpoint {

struct Command {
  std::filesystem::path program;
  std::vector<std::string> arguments;
  /// The one stream of the child that is listened to. Its standard input stays open, and silent, while we live.
  int stream = 1;
  /// Whether the processes that it starts end with it.
  bool leadsGroup = false;
  /// It is ended once it has been silent for this long.
  std::chrono::milliseconds patience{};
  std::function<void(std::string_view bytes)> onOutput;
  /// Called many times a second.
  std::function<void()> onTick;
};

enum class Ending : std::uint8_t { Succeeded, Failed, Crashed, Stalled };

/// Runs the command to its end. If a callback throws, the child is ended and the exception is passed on.
Ending run(const Command& command);

}  // namespace clashpoint
