#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace clashpoint {

/// A reader is run as `READER MODEL SCRATCH_FOLDER THREADS` and writes messages to this stream, since libraries print
/// to the usual ones. It gives up when its standard input closes.
inline constexpr int kMessageStream = 3;

enum class MessageKind : std::uint8_t {
  Progress,  ///< one byte: the percentage done
  Reading,   ///< see encode()
  Refusal,   ///< the text of an Unreadable
};

/// What goes before a message's content.
std::string messageHeader(MessageKind kind, std::uint64_t contentSize);

/// Cuts a stream of bytes, in whatever pieces it comes, into messages.
class MessageSplitter {
 public:
  using Listener = std::function<void(MessageKind kind, std::string content)>;

  explicit MessageSplitter(Listener listener) : listener_(std::move(listener)) {}

  /// Throws Unreadable if the bytes are not messages.
  void feed(std::string_view bytes);

 private:
  Listener listener_;
  std::string header_;
  std::string content_;
};

}  // namespace clashpoint
