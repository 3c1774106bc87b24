// What comes from a reader process, or from the cache.

#include "core/clash/detect.h"
#include "core/load/apply_options.h"
#include "core/load/cache.h"
#include "core/load/files.h"
#include "core/load/messages.h"
#include "tests/fuzz/target.h"
#include "tests/support/shapes.h"

namespace clashpoint::fuzz {
namespace {

std::string smallReading() {
  Reading reading{.model = {.mapConversion = Placement::shift(Vec3(5)),
                            .propertySets = {{"Set", {{"Name", "Value"}}}},
                            .relations = {{Relation::Kind::Joins, 0, 1}},
                            .systems = {{"Air", {1}}},
                            .skipped = {{"id", "name", "why"}}},
                  .sideFiles = {{"a.bin", ""}}};
  reading.model.addPart("Sheet", shapes::quad({0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}));
  reading.model.addPart("Line", shapes::line({0.5, 0.5, -1}, {0.5, 0.5, 1}));
  return encode(reading);
}

/// Whatever the decoder lets through must be safe to check.
void useReading(std::string_view bytes) {
  const SceneIndex index(Scene({std::make_shared<Model>(applyOptions(decodeReading(bytes), {}))}));
  detect(index, std::array{Query{}});
}

void useCacheEntry(std::string_view bytes) {
  // Half of the inputs get a true checksum, which no mutation would find.
  const Reading reading = decodeCacheEntry((bytes.size() % 2 == 0 ? digest(bytes) : "") + std::string(bytes));
  require(encode(decodeReading(encode(reading))) == encode(reading), "a reading survives the cache");
}

std::vector<std::string> messagesIn(std::string_view bytes, std::size_t pieceSize) {
  std::vector<std::string> messages;
  MessageSplitter splitter([&](MessageKind, std::string content) { messages.push_back(std::move(content)); });
  for (std::size_t at = 0; at < bytes.size(); at += pieceSize) splitter.feed(bytes.substr(at, pieceSize));
  return messages;
}

void splitMessages(std::string_view bytes) {
  require(messagesIn(bytes, bytes.size()) == messagesIn(bytes, 1 + bytes.size() % 11), "cuts change no message");
}

}  // namespace

std::vector<Target> transportTargets() {
  return {{"reading", useReading, {smallReading()}},
          {"cache", useCacheEntry, {smallReading()}},
          {"messages",
           splitMessages,
           {messageHeader(MessageKind::Progress, 1) + "2" + messageHeader(MessageKind::Refusal, 9) + "is empty."}}};
}

}  // namespace clashpoint::fuzz
