#include "core/load/messages.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "core/load/files.h"

namespace clashpoint {
namespace {

constexpr std::size_t kHeaderSize = 1 + sizeof(std::uint64_t);
/// A header alone cannot make us set aside more than this.
constexpr std::uint64_t kLargestReservation = 1 << 29;

/// Moves bytes over until `to` has the size. False if there are too few.
bool fill(std::string& to, std::uint64_t size, std::string_view& from) {
  const std::string_view piece = from.substr(0, size - to.size());
  to += piece;
  from.remove_prefix(piece.size());
  return to.size() == size;
}

}  // namespace

std::string messageHeader(MessageKind kind, std::uint64_t contentSize) {
  std::string header(kHeaderSize, static_cast<char>(kind));
  std::memcpy(&header[1], &contentSize, sizeof contentSize);
  return header;
}

void MessageSplitter::feed(std::string_view bytes) {
  while (fill(header_, kHeaderSize, bytes)) {
    const auto kind = static_cast<MessageKind>(header_[0]);
    std::uint64_t size = 0;
    std::memcpy(&size, &header_[1], sizeof size);
    if (kind > MessageKind::Refusal || (kind == MessageKind::Progress && size != 1)) {
      throw Unreadable("could not be read: the reader's answer makes no sense.");
    }
    if (content_.empty()) content_.reserve(std::min(size, kLargestReservation));
    if (!fill(content_, size, bytes)) return;
    header_.clear();
    listener_(kind, std::exchange(content_, {}));
  }
}

}  // namespace clashpoint
