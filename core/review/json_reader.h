#pragma once

#include <array>
#include <functional>

#include <optional>
#include <span>
#include <string_view>

#include "core/geometry/vec.h"

namespace simdjson::dom {
class element;
}

namespace clashpoint {

/// A place in a JSON text. Whatever is missing or of the wrong type there is an Error that names the place, such as
/// "tests[2].tolerance is not a number". A value lasts no longer than the one that it came from.
class JsonValue {
 public:
  /// Parses the text, which may start with a byte order mark, and calls `read` with the whole of it.
  static void parse(std::string_view text, const std::function<void(const JsonValue&)>& read);

  /// A member of an object. One that is missing or null is false.
  JsonValue operator[](std::string_view name) const;
  explicit operator bool() const { return present_; }

  /// Visits the entries of a list; a missing list has none.
  void forEach(const std::function<void(const JsonValue&)>& visit) const;

  /// Refuses any other member of this object, since a misspelt one would be ignored without a word.
  void allowOnly(std::initializer_list<std::string_view> names) const;

  // Each takes the fallback, if there is one, for a missing value.
  std::string_view text(std::optional<std::string_view> fallback = {}) const;
  double number(std::optional<double> fallback = {}) const;
  std::uint32_t count(std::optional<std::uint32_t> fallback = {}) const;
  bool flag(bool fallback) const;
  Vec3 point() const;
  /// The place of the text among the words.
  std::size_t oneOf(std::span<const std::string_view> words) const;

  [[noreturn]] void fail(std::string_view what) const;

 private:
  JsonValue(const JsonValue* parent, std::string_view name, std::size_t index)
      : parent_(parent), name_(name), index_(index) {}

  void hold(const simdjson::dom::element& element);
  simdjson::dom::element held() const;
  template <class Type>
  Type as(std::string_view what) const;
  std::string place() const;

  const JsonValue* parent_;
  std::string_view name_;
  std::size_t index_;
  bool present_ = false;
  /// The bytes of a simdjson element, whose header is too heavy to include here.
  std::array<std::uintptr_t, 2> element_{};
};

}  // namespace clashpoint
