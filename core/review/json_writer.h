#pragma once

#include <concepts>
#include <string>
#include <string_view>

#include "core/geometry/vec.h"

namespace clashpoint {

/// Appends JSON to a string as it goes, since a list of a million rows is too big to build as a tree first.
/// Lists and objects get a line for each member down to `linedDepth` levels, and are on one line below that.
class JsonWriter {
 public:
  explicit JsonWriter(std::string& out, unsigned linedDepth = 0) : out_(out), linedDepth_(linedDepth) {}

  JsonWriter& beginObject() { return begin('{'); }
  JsonWriter& endObject() { return end('}'); }
  JsonWriter& beginList() { return begin('['); }
  JsonWriter& endList() { return end(']'); }

  /// For names that need no escaping.
  JsonWriter& key(std::string_view name);

  /// The text is safe inside an HTML script element too.
  JsonWriter& value(std::string_view text);
  JsonWriter& value(const char* text) { return value(std::string_view(text)); }
  /// In the fewest digits that read back exactly; null if it is not finite.
  JsonWriter& value(double number);
  JsonWriter& value(bool flag) { return raw(flag ? "true" : "false"); }
  JsonWriter& value(std::unsigned_integral auto number) { return raw(std::to_string(number)); }
  JsonWriter& value(const Vec3& point);
  JsonWriter& null() { return raw("null"); }
  JsonWriter& raw(std::string_view json);

  JsonWriter& field(std::string_view name, const auto& content) { return key(name).value(content); }

  /// A member that is a list, each entry of which `write` writes.
  JsonWriter& list(std::string_view name, const auto& entries, const auto& write) {
    key(name).beginList();
    for (const auto& entry : entries) write(entry);
    return endList();
  }
  JsonWriter& list(std::string_view name, const auto& entries) {
    return list(name, entries, [this](const auto& entry) { this->value(entry); });
  }

 private:
  JsonWriter& begin(char bracket);
  JsonWriter& end(char bracket);
  void separate();
  void breakLine();

  std::string& out_;
  unsigned linedDepth_;
  unsigned depth_ = 0;
  enum class After : std::uint8_t { Bracket, Key, Value } after_ = After::Key;
};

}  // namespace clashpoint
