#pragma once

#include <simdjson.h>

#include <array>
#include <optional>
#include <vector>

#include "core/formats/input.h"

namespace clashpoint::gltf {

// A member of the wrong type throws simdjson_error, which readGltf() turns into a refusal.

using Json = simdjson::dom::element;

inline std::optional<Json> member(Json object, std::string_view key) {
  Json found;
  return object[key].get(found) == simdjson::SUCCESS && !found.is_null() ? std::optional(found) : std::nullopt;
}

inline std::optional<Json> extension(Json object, std::string_view name) {
  const auto all = member(object, "extensions");
  return all ? member(*all, name) : std::nullopt;
}

/// Some exporters write 3 as 3.0.
inline std::size_t toCount(Json value) {
  const double number = value.get_double();
  if (number < 0 || number > 1e15) refuseDamaged("it has a count or an index that is out of range");
  return static_cast<std::size_t>(number);
}

inline std::size_t countOr(Json object, std::string_view key, std::size_t otherwise) {
  const auto found = member(object, key);
  return found ? toCount(*found) : otherwise;
}

inline std::string_view textOf(Json object, std::string_view key) {
  const auto found = member(object, key);
  return found ? std::string_view(*found) : std::string_view();
}

template <std::size_t Count>
std::array<double, Count> toNumbers(Json list) {
  std::array<double, Count> numbers{};
  const simdjson::dom::array items = list;
  if (items.size() != Count) refuseDamaged("it has a vector or a matrix of the wrong length");
  std::size_t i = 0;
  for (const Json item : items) numbers[i++] = item.get_double();
  return numbers;
}

/// An array that may be absent, with the indexing in constant time that simdjson's own lacks.
class List {
 public:
  List(Json object, std::string_view key) : key_(key) {
    if (const auto found = member(object, key)) {
      for (const Json item : simdjson::dom::array(*found)) items_.push_back(item);
    }
  }

  std::size_t size() const { return items_.size(); }
  auto begin() const { return items_.begin(); }
  auto end() const { return items_.end(); }

  Json operator[](std::size_t index) const {
    if (index >= items_.size()) refuseDamaged("it refers to more " + std::string(key_) + " than it has");
    return items_[index];
  }

 private:
  std::string_view key_;
  std::vector<Json> items_;
};

}  // namespace clashpoint::gltf
